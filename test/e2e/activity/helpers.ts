import { startParlorWithPages } from '../../support/pages.js';

/** Signs in at `address` as the Activity's page does. `forged` replaces what the page would send. */
export function signerAt(address: string, discord) {
  return async ({ player, channel }, instance: string, forged = {}) => {
    const place = { guild: channel.server?.id ?? null, channel: channel.id };
    const body = JSON.stringify({ code: discord.oauth.authorize(player), instance, ...place, ...forged });
    const response = await fetch(address, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  };
}

export async function startActivityParlor(options = {}) {
  const parlor = await startParlorWithPages({ activity: {}, ...options });
  const { publicUrl } = parlor.site;
  return Object.assign(parlor, { publicUrl, signIn: signerAt(`${publicUrl}/parlor/0/sign-in`, parlor.discord) });
}
