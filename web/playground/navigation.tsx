import type { ComponentChildren, JSX } from 'preact';
import type { World } from '../../src/playground/page/protocol.js';
import type { Channel, Player } from '../../src/playground/world.js';
import { Avatar } from './avatar.js';
import { useView } from './view.js';

const SIGNS = { text: '#', thread: '↳', dm: '@', group: '@' };

export function titleOf({ kind, name }: Channel): string {
  return { text: `#${name}`, dm: `your DM with ${name}`, thread: name, group: `a ${name}` }[kind];
}

export function ChannelName({ channel }: { channel: Channel }): JSX.Element {
  return (
    <>
      <span class="sign" aria-hidden="true">
        {SIGNS[channel.kind]}
      </span>
      {channel.name}
    </>
  );
}

function Badge({ count }: { count: number }): JSX.Element | null {
  return count ? (
    <span class="badge" title="Unread pings">
      {count}
    </span>
  ) : null;
}

interface Props<Item> {
  unread(item: Item): number;
  onPick(index: number): void;
}

export function ChannelList({
  unread,
  onPick,
  children,
}: Props<Channel> & { children: ComponentChildren }): JSX.Element {
  const { channels, channel: current } = useView();
  const placeOf = (channel?: Channel): string | undefined =>
    channel?.isBots ? "The bot's threads" : channel && (channel.server?.name ?? 'Direct messages');
  return (
    <nav aria-label="Channels">
      <h1>Parlor playground</h1>
      {children}
      {channels.map((channel, at) => (
        <div key={channel.id}>
          {placeOf(channel) !== placeOf(channels[at - 1]) && <h2>{placeOf(channel)}</h2>}
          <button
            type="button"
            class={channel.kind}
            aria-current={channel.id === current.id}
            onClick={() => onPick(at)}
          >
            <ChannelName channel={channel} />
            <Badge count={unread(channel)} />
          </button>
        </div>
      ))}
    </nav>
  );
}

export function PlayerSwitch({ unread, onPick }: Props<Player>): JSX.Element {
  const { users, player: current } = useView();
  return (
    <div class="players">
      <small>Play as</small>
      {users
        .filter((user) => !user.bot)
        .map((player, at) => (
          <button
            key={player.id}
            type="button"
            aria-label={`Play as ${player.name}`}
            aria-pressed={player.id === current.id}
            onClick={() => onPick(at)}
          >
            <Avatar of={player} />
            <span class="name">{player.name}</span>
            <Badge count={unread(player)} />
          </button>
        ))}
    </div>
  );
}

export function LanguageSwitch({
  languages,
  onPick,
}: Pick<World, 'languages'> & { onPick(locale: string): void }): JSX.Element {
  const { player } = useView();
  return (
    <details class="language">
      <summary>Discord language: {languages.find(({ locale }) => locale === player.locale)?.name}</summary>
      {languages.map(({ locale, name }) => (
        <button key={locale} type="button" aria-current={locale === player.locale} onClick={() => onPick(locale)}>
          {name}
        </button>
      ))}
    </details>
  );
}
