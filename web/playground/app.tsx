import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Usage } from '../../src/playground/driver/command-input.js';
import type { ShownFile, ShownForm, ShownMessage, World } from '../../src/playground/page/protocol.js';
import type { Channel, Player } from '../../src/playground/world.js';
import { ActivityPanel, type Launch } from './activity.js';
import { Composer } from './composer.js';
import { type Feed, fetchCommands, sendAction, UNREACHABLE, useFeed } from './connection.js';
import { FormDialog, PictureDialog } from './dialogs.js';
import { isPinged, MessageView } from './message.js';
import { ChannelList, ChannelName, LanguageSwitch, PlayerSwitch } from './navigation.js';
import { type View, ViewContext } from './view.js';
import { Welcome } from './welcome.js';

/** Indexes into the world's seats, and into that seat's channels. */
interface Position {
  seat: number;
  channelIndex: number;
}

/** The position is kept in the address, so it survives a reload, and each tab can be another player. */
function usePosition(): [Position, (position: Position) => void] {
  const [position, setPosition] = useState(() => {
    const [, seat = 0, channelIndex = 0] = /^#(\d)-(\d+)$/.exec(location.hash) ?? [];
    return { seat: Number(seat), channelIndex: Number(channelIndex) };
  });
  useEffect(() => history.replaceState(null, '', `#${position.seat}-${position.channelIndex}`), [position]);
  return [position, setPosition];
}

/** The language of each player's Discord, by their id. It is kept for as long as the tab. */
function useLocales(): [Record<string, string>, (locales: Record<string, string>) => void] {
  const [locales, setLocales] = useState(() => JSON.parse(sessionStorage.getItem('locales') ?? '{}'));
  useEffect(() => sessionStorage.setItem('locales', JSON.stringify(locales)), [locales]);
  return [locales, setLocales];
}

function useCommands(player: Player, channel: Channel, registrations: number): Usage[] {
  const [usages, setUsages] = useState<Usage[]>([]);
  useEffect(() => {
    let isCurrent = true;
    void fetchCommands(player, channel).then((offered) => isCurrent && offered && setUsages(offered));
    return () => {
      isCurrent = false;
    };
  }, [player.id, player.locale, channel.id, registrations]);
  return usages;
}

function isVisible(message: ShownMessage, player: Player, channel: Channel): boolean {
  return message.channel.id === channel.id && (!message.private || message.player.id === player.id);
}

function flash(messageId: string): void {
  const element = document.getElementById(messageId);
  element?.scrollIntoView({ block: 'center' });
  element?.animate({ background: ['#5865f255', 'transparent'] }, 1500);
}

function Alerts({ feed, notice }: { feed: Feed; notice: string | undefined }): JSX.Element {
  const { breaches, connected } = feed;
  return (
    <div class="alerts" role="status">
      {!connected && <p>{UNREACHABLE}</p>}
      {notice && <p>{notice}</p>}
      {breaches.length > 0 && (
        <details open>
          <summary>The bot broke Discord's rules ({breaches.length})</summary>
          {breaches.map((breach, at) => (
            <div key={at}>{breach}</div>
          ))}
        </details>
      )}
    </div>
  );
}

interface Props {
  feed: Feed;
  world: World;
  player: Player;
  channel: Channel;
  channels: Channel[];
  move(change: Partial<Position>): void;
  setLocale(locale: string): void;
}

function Chat({ feed, world, player, channel, channels, move, setLocale }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [form, setForm] = useState<ShownForm>();
  const [picture, setPicture] = useState<ShownFile>();
  const [launch, setLaunch] = useState<Launch>();
  const [notice, setNotice] = useState<string>();
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const readPings = useRef(new Set<string>()).current;
  const usages = useCommands(player, channel, feed.registrations);
  const messages = feed.messages.filter((message) => isVisible(message, player, channel));
  const scrollToEnd = (): void => scroller.current?.scrollTo(0, 0);

  for (const message of messages) if (isPinged(message, player.id)) readPings.add(player.id + message.id);
  const unread = ({ id }: Player): ShownMessage[] =>
    feed.messages.filter((message) => isPinged(message, id) && !readPings.has(id + message.id));

  // A reply to a press lands at the end of the channel, where the player would miss it.
  const newest = messages.at(-1);
  useEffect(() => {
    if (newest?.player.id === player.id) scrollToEnd();
  }, [newest?.id]);

  const view: View = {
    player,
    channel,
    channels,
    bot: world.bot,
    users: [...world.seats.map((seat) => seat.player), world.bot],
    type: setText,
    openPicture: setPicture,
    async act(action) {
      const result = await sendAction(player, channel, action);
      if (result.form) setForm(result.form);
      if (result.instance) setLaunch({ player, channel, instance: result.instance });
      return result;
    },
    open: (channelId) =>
      move({
        channelIndex: Math.max(
          0,
          channels.findIndex(({ id }) => id === channelId),
        ),
      }),
    jumpTo(messageId) {
      const target = feed.messages.find(({ id }) => id === messageId);
      const channelIndex = channels.findIndex((candidate) => target && isVisible(target, player, candidate));
      if (channelIndex >= 0) move({ channelIndex });
      else setNotice(`That message was deleted, or ${player.name} cannot see it.`);
      setTimeout(() => (channelIndex >= 0 ? flash(messageId) : setNotice(undefined)), channelIndex >= 0 ? 100 : 4000);
    },
  };

  function openChannel(channelIndex: number): void {
    move({ channelIndex });
    setDrawerOpen(false);
  }

  return (
    <ViewContext.Provider value={view}>
      <div class="app" data-drawer={isDrawerOpen}>
        <ChannelList
          unread={({ id }) => unread(player).filter((it) => it.channel.id === id).length}
          onPick={openChannel}
        >
          <LanguageSwitch languages={world.languages} onPick={setLocale} />
        </ChannelList>
        <main>
          <header class="top">
            <button
              type="button"
              class="drawer"
              aria-label="Channels"
              aria-expanded={isDrawerOpen}
              onClick={() => setDrawerOpen(!isDrawerOpen)}
            >
              ☰
            </button>
            <h2>
              <ChannelName channel={channel} />
            </h2>
            <PlayerSwitch unread={(someone) => unread(someone).length} onPick={(seat) => move({ seat })} />
          </header>
          <Alerts feed={feed} notice={notice} />
          <div class="scroller" ref={scroller} key={channel.id}>
            <div role="log" aria-label="Messages">
              <Welcome usages={usages} />
              {messages.map((message) => (
                <MessageView key={message.id} message={message} />
              ))}
            </div>
          </div>
          <Composer text={text} usages={usages} onText={setText} onSend={scrollToEnd} />
        </main>
        {launch && (
          <ActivityPanel
            key={launch.player.id + launch.instance}
            launch={launch}
            bot={world.bot}
            onLeave={() => setLaunch(undefined)}
          />
        )}
      </div>
      {form && <FormDialog key={form.id} form={form} onClose={() => setForm(undefined)} />}
      {picture && <PictureDialog file={picture} onClose={() => setPicture(undefined)} />}
    </ViewContext.Provider>
  );
}

export function App(): JSX.Element {
  const feed = useFeed();
  const [position, setPosition] = usePosition();
  const [locales, setLocales] = useLocales();
  const { world } = feed;
  const seat = world?.seats[position.seat] ?? world?.seats[0];
  const threads = feed.messages.map((message) => message.channel).filter(({ isBots }) => isBots);
  const channels = [...(seat?.channels ?? []), ...new Map(threads.map((thread) => [thread.id, thread])).values()];
  const channel = channels[position.channelIndex] ?? channels[0];
  if (!world || !seat || !channel) return <p class="welcome waiting">Connecting…</p>;
  return (
    <Chat
      feed={feed}
      world={world}
      player={{ ...seat.player, locale: locales[seat.player.id] ?? seat.player.locale }}
      channels={channels}
      channel={channel}
      setLocale={(locale) => setLocales({ ...locales, [seat.player.id]: locale })}
      move={(change) => setPosition({ ...position, ...change })}
    />
  );
}
