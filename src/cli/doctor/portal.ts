// The switches of the developer portal that Discord's API shows.
import { type APIApplication, APIVersion, ApplicationFlags, ApplicationIntegrationType, Routes } from 'discord.js';
import { reasonOf } from '../../bot/discord-errors.js';
import { SECOND } from '../../clock.js';
import type { Settings } from '../../settings.js';
import { about, type Finding } from './finding.js';

const INSTALLS = [
  [ApplicationIntegrationType.GuildInstall, 'Guild Install'],
  [ApplicationIntegrationType.UserInstall, 'User Install'],
] as const;

export function* checkSwitches(application: APIApplication, { guildId }: Settings): Generator<Finding> {
  const { ok, warn, fail } = about('Portal');
  const {
    integration_types_config: installs,
    interactions_endpoint_url,
    bot_require_code_grant,
    bot_public,
  } = application;
  const off = INSTALLS.flatMap(([type, name]) => (installs && !(type in installs) ? name : []));
  // Only the global commands ask for both.
  for (const name of off) yield (guildId ? warn : fail)(`${name} is off. Turn it on, on the Installation page.`);
  if (!installs) yield warn('Discord did not say whether User Install and Guild Install are on. Both must be.');
  else if (off.length === 0) yield ok('User Install and Guild Install are on.');
  if (interactions_endpoint_url) {
    yield fail(
      'An Interactions Endpoint URL gets every command in place of Parlor. Clear it, on the General Information page.',
    );
  }
  if (bot_require_code_grant) {
    yield fail(
      '"Requires OAuth2 Code Grant" is on, so the invite link cannot add the bot. Turn it off, on the Bot page.',
    );
  }
  if (bot_public === false) yield ok('"Public Bot" is off, so only you can invite it.');
}

export async function* checkActivity(application: APIApplication, settings: Settings): AsyncGenerator<Finding> {
  const { ok, warn, fail } = about('Activity');
  const { clientSecret, publicUrl } = settings;
  const isOnInPortal = (application.flags & ApplicationFlags.Embedded) !== 0;
  if (!clientSecret) {
    return yield isOnInPortal
      ? warn(
          'Activities are on in the portal, but cannot sign anyone in. Set DISCORD_CLIENT_SECRET and PUBLIC_URL, or turn them off.',
        )
      : ok('Off, as DISCORD_CLIENT_SECRET is not set.');
  }
  yield await checkSecret(application.id, clientSecret, settings.apiUrl);
  if (!publicUrl) yield warn('DISCORD_CLIENT_SECRET has no effect without PUBLIC_URL. Set that too.');
  else if (!isOnInPortal)
    yield fail(
      'DISCORD_CLIENT_SECRET is set, but Activities are off in the portal. Enable them under Activities > Settings, or unset it.',
    );
  else yield ok(`On. Its URL mapping cannot be read: "/" must map to ${publicUrl.replace(/^\w+:\/\//, '')}.`);
}

/** Discord checks a secret only by giving a token for it. That token can just identify, and is dropped unread. */
async function checkSecret(applicationId: string, secret: string, apiUrl: string): Promise<Finding> {
  const { ok, warn, fail } = about('Secret');
  const unchecked = (reason: string): Finding =>
    warn(`DISCORD_CLIENT_SECRET could not be checked (${reason}). Try again later.`);
  try {
    const response = await fetch(`${apiUrl}/v${APIVersion}${Routes.oauth2TokenExchange()}`, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'client_credentials',
        scope: 'identify',
        client_id: applicationId,
        client_secret: secret,
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(10 * SECOND),
    });
    if (response.ok) return ok('Discord takes DISCORD_CLIENT_SECRET.');
    if (!(await response.text()).includes('invalid_client')) return unchecked(`status ${response.status}`);
    return fail("Discord refused DISCORD_CLIENT_SECRET. Reset it on the OAuth2 page of the token's application.");
  } catch (error) {
    return unchecked(reasonOf(error));
  }
}
