import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PROXY_PATH } from '../../src/playground/page/proxy-path.js';
import type { Channel, Player } from '../../src/playground/world.js';
import { hostActivity } from './activity-host.js';
import { sendAction } from './connection.js';
import { ConsentDialog } from './dialogs.js';

/** A player in an instance of the Activity. */
export interface Launch {
  player: Player;
  channel: Channel;
  instance: string;
}

const SANDBOX = 'allow-scripts allow-same-origin allow-pointer-lock';
/** On a phone, Discord lays its own bar over the top of the frame. */
const IS_PHONE = '(max-width: 700px), (max-height: 500px)';
const BAR_HEIGHT = '40px';

/** The ids of the players who have let the Activity know who they are. */
const agreed = new Set<string>();

function addressOf({ channel, instance }: Launch, frameId: string, isPhone: boolean): string {
  const query = new URLSearchParams({
    frame_id: frameId,
    instance_id: instance,
    channel_id: channel.id,
    ...(channel.server && { guild_id: channel.server.id }),
    platform: isPhone ? 'mobile' : 'desktop',
  });
  return `${PROXY_PATH}?${query}`;
}

export function ActivityPanel({ launch, bot, onLeave }: { launch: Launch; bot: Player; onLeave(): void }): JSX.Element {
  const { player, channel } = launch;
  const frame = useRef<HTMLIFrameElement>(null);
  const [{ frameId, isPhone }] = useState({ frameId: crypto.randomUUID(), isPhone: matchMedia(IS_PHONE).matches });
  const [asking, setAsking] = useState<{ answer(agrees: boolean): void }>();

  async function authorize(scopes: string[]): Promise<string | undefined> {
    const agrees = agreed.has(player.id) || (await new Promise<boolean>((answer) => setAsking({ answer })));
    setAsking(undefined);
    if (!agrees) return undefined;
    agreed.add(player.id);
    return (await sendAction(player, channel, { kind: 'authorize', scopes })).code;
  }

  function setInsets(): void {
    const style = frame.current?.contentDocument?.documentElement.style;
    if (isPhone) style?.setProperty('--discord-safe-area-inset-top', BAR_HEIGHT);
  }

  useLayoutEffect(() => {
    const stop = frame.current && hostActivity(frame.current, { clientId: bot.id, frameId, authorize, close: onLeave });
    return () => {
      stop?.();
      void sendAction(player, channel, { kind: 'leave' });
    };
  }, []);

  return (
    <section class="activity" data-phone={isPhone} aria-label="Activity">
      <header>
        <b>{bot.name}</b> <small>as {player.name}</small>
        <button type="button" class="button danger" onClick={onLeave}>
          Leave
        </button>
      </header>
      <iframe
        ref={frame}
        title={`${bot.name} as ${player.name}`}
        sandbox={SANDBOX}
        src={addressOf(launch, frameId, isPhone)}
        onLoad={setInsets}
      />
      {asking && <ConsentDialog bot={bot} player={player} onAnswer={asking.answer} />}
    </section>
  );
}
