import { type APIApplication, type APIGatewayBotInfo, type REST, Routes } from 'discord.js';
import { connectionError, createRest } from '../../bot/gateway.js';
import {
  isSlash,
  listCommands,
  listingError,
  RELEASED_COMMANDS,
  signatureOf,
} from '../../bot/registration/command-lists.js';
import type { Game } from '../../commands/game.js';
import { ENGLISH } from '../../games/words.js';
import type { Settings } from '../../settings.js';
import { missingTokenHints } from '../missing-token.js';
import { about, type Finding } from './finding.js';
import { checkActivity, checkSwitches } from './portal.js';

/** All that Discord tells without a gateway session. */
export async function* checkDiscord(settings: Settings, games: readonly Game[]): AsyncGenerator<Finding> {
  const { token, apiUrl } = settings;
  const { ok, fail } = about('Token');
  if (!token) {
    const hints = missingTokenHints().join(' ') || 'Copy it from the Bot page of the developer portal into .env.';
    return yield fail(`DISCORD_TOKEN is not set. ${hints}`);
  }
  const rest = createRest({ token, apiUrl });
  let application: APIApplication;
  let gateway: APIGatewayBotInfo;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
    gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  } catch (error) {
    return yield fail(connectionError(error, apiUrl).message);
  }
  yield ok(`Discord takes it, for the application "${application.name}" (${application.id}).`);
  yield checkSessions(gateway, settings);
  yield* checkSwitches(application, settings);
  yield await checkCommands(rest, application.id, settings, games);
  yield* checkActivity(application, settings);
}

function checkSessions(
  { shards: advised, session_start_limit }: APIGatewayBotInfo,
  { shards, shardRange }: Settings,
): Finding {
  const { ok, warn, fail } = about('Gateway');
  const { remaining, total, reset_after } = session_start_limit;
  const count = shards === 'auto' ? advised : shards;
  const needed = shardRange ? shardRange.last - shardRange.first + 1 : count;
  const left = `${remaining} of today's ${total} sessions are left`;
  if (remaining < needed) {
    const renewal = new Date(Date.now() + reset_after).toISOString();
    return fail(`${left}, and a start needs ${needed}. Stop whatever keeps restarting, and wait until ${renewal}.`);
  }
  if (count < advised) return warn(`Discord advises ${advised} shards: raise PARLOR_SHARDS, or set it to auto.`);
  return ok(`${left}.`);
}

async function checkCommands(
  rest: REST,
  applicationId: string,
  { guildId }: Settings,
  games: readonly Game[],
): Promise<Finding> {
  const { ok, warn, fail } = about('Commands');
  const known = [...RELEASED_COMMANDS, ...games.map((game) => signatureOf(game.definition(ENGLISH).toJSON()))];
  return listCommands(rest, applicationId, guildId).then(
    (listed) => {
      const named = listed.filter((each) => isSlash(each) && games.some(({ name }) => name === each.name));
      const clash = named.find((each) => !known.includes(signatureOf(each)));
      if (!clash)
        return ok(`${listed.length} are registered ${guildId ? 'in the server of DISCORD_GUILD_ID' : 'everywhere'}.`);
      return warn(
        `/${clash.name} is registered with another description. If another program did that, the start stops: ` +
          'delete that command, or leave the game out of PARLOR_GAMES.',
      );
    },
    (error: unknown) => fail(listingError(error, guildId).message),
  );
}
