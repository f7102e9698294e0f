import { ApplicationCommandType, ApplicationIntegrationType, type Client, InteractionContextType } from 'discord.js';
import type { Game } from '../../commands/game.js';
import { createCommands } from '../../commands/index.js';
import type { Services } from '../../commands/services.js';
import { ENGLISH } from '../../games/words.js';
import { OperatorError } from '../../operator-error.js';
import { REGISTERED } from '../../tables/registered.js';
import type { Shards } from '../shards.js';
import {
  isSlash,
  listCommands,
  listingError,
  RELEASED_COMMANDS,
  registeringError,
  removeFromEarlierServers,
  routeOf,
  signatureOf,
} from './command-lists.js';
import { areSameCommands } from './same-commands.js';
import { translateCommands } from './translate-commands.js';

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

export interface Registration {
  readonly guildId: string | undefined;
  /** Only the process with the first shard changes anything. */
  readonly shards: Shards;
  /** Inside another bot, a game whose name the host uses is left out. Otherwise it stops the start. */
  readonly isGuest: boolean;
}

export interface Registered {
  /** Those that have their command. */
  readonly games: readonly Game[];
  /** The names that are or were Parlor's. */
  readonly own: readonly string[];
  /** The application's other commands, which are left as they are. */
  readonly others: readonly string[];
}

const namesOf = (commands: readonly { name: string }[]): string[] => commands.map(({ name }) => name);

/**
 * Registers the commands everywhere, or in one server, unless Discord has them already. A command that is there is
 * Parlor's only if Parlor has given it that name and description, now or earlier.
 */
export async function registerCommands(
  client: Client<true>,
  asked: readonly Game[],
  { documents, log, relay, languages }: Pick<Services, 'documents' | 'log' | 'relay' | 'languages'>,
  { guildId, shards, isGuest }: Registration,
): Promise<Registered> {
  const { rest, application } = client;
  const route = routeOf(application.id, guildId);
  // A host's application need not allow User Install, so there Discord's defaults for it apply.
  const where = guildId || isGuest ? undefined : EVERYWHERE;
  const definitionsOf = (games: readonly Game[]) =>
    createCommands(games, relay !== undefined).map((command) => {
      const { contexts = where?.contexts, integration_types: _, ...json } = command.definition(ENGLISH).toJSON();
      return { ...json, type: ApplicationCommandType.ChatInput, ...(!guildId && { ...where, contexts }) };
    });
  const all = definitionsOf(asked);
  const registered = await listCommands(rest, application.id, guildId).catch((error: unknown) => {
    throw listingError(error, guildId);
  });
  const recorded = (await documents.read(REGISTERED, guildId ?? 'global')) ?? [];
  const known = [...recorded, ...all.map(signatureOf), ...RELEASED_COMMANDS];
  const ours = registered.filter((each) => isSlash(each) && known.includes(signatureOf(each)));
  const foreign = registered.filter((each) => !ours.includes(each));
  const isFree = (name: string): boolean => !namesOf(foreign.filter(isSlash)).includes(name);

  const games = asked.filter(({ name }) => isFree(name));
  const clash = foreign.find((each) => isSlash(each) && namesOf(asked).includes(each.name));
  if (clash && (!isGuest || games.length === 0)) {
    throw new OperatorError(
      `The game "${clash.name}" cannot be used: its name is taken by a command that Parlor did not register ` +
        `("${clash.description}"). Run other games, or delete that command with Discord's API: DELETE ${route}/${clash.id}`,
    );
  }
  const wanted = definitionsOf(games).filter(({ name }) => isFree(name));
  // Discord makes an Entry Point for an app with Activities, and refuses a list that leaves it out.
  const others = namesOf(foreign.filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint));
  const signatures = [...recorded, ...[...wanted, ...ours].map(signatureOf)];
  const own = signatures.map((each) => each.replace(/ .*/s, '')).filter(isFree);
  if (shards.first > 0) return { games, own, others };

  const taken = namesOf(all).filter((name) => !isFree(name));
  if (others.length > 0) log.info({ others }, "Leaving alone the commands that are not Parlor's");
  if (taken.length > 0) log.warn({ taken }, 'Parlor goes without these commands, as another program has their names');
  // Those that are to go are recorded too, in case Discord refuses the change.
  if (signatures.some((each) => !recorded.includes(each))) {
    await documents.locked(REGISTERED, guildId ?? 'global', ({ save }) => save([...new Set(signatures)]));
  }
  const translated = translateCommands(wanted, createCommands(games, relay !== undefined), { languages, games, log });
  if (!areSameCommands(ours, translated, Object.keys(where ?? {}))) {
    await rest.put(route, { body: [...translated, ...foreign] }).catch((error: unknown) => {
      throw registeringError(error, guildId);
    });
    log.info({ removed: namesOf(ours).filter((name) => !namesOf(wanted).includes(name)) }, 'Registered the commands');
  }
  await removeFromEarlierServers(client, { documents, log }, guildId);
  return { games, own, others };
}
