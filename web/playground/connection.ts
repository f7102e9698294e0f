import { useEffect, useReducer } from 'preact/hooks';
import type { Usage } from '../../src/playground/driver/command-input.js';
import type { PageAction, PageEvent, PageResult, ShownMessage, World } from '../../src/playground/page/protocol.js';
import type { Channel, Player } from '../../src/playground/world.js';

export interface Feed {
  world: World | undefined;
  messages: ShownMessage[];
  breaches: string[];
  connected: boolean;
  /** Rises whenever the bot's commands may have changed. */
  registrations: number;
}

const EMPTY: Feed = { world: undefined, messages: [], breaches: [], connected: false, registrations: 0 };

function apply(feed: Feed, event: PageEvent | { type: 'lost' }): Feed {
  switch (event.type) {
    case 'hello':
      return { ...event, connected: true, registrations: feed.registrations + 1 };
    case 'message': {
      const others = feed.messages.filter(({ id }) => id !== event.message.id);
      return { ...feed, messages: [...others, event.message].sort((a, b) => a.position - b.position) };
    }
    case 'deleted':
      return { ...feed, messages: feed.messages.filter(({ id }) => id !== event.id) };
    case 'breach':
      return { ...feed, breaches: [...feed.breaches, event.breach] };
    case 'registered':
      return { ...feed, registrations: feed.registrations + 1 };
    case 'lost':
      return { ...feed, connected: false };
  }
}

/** Everything in every channel, kept current. */
export function useFeed(): Feed {
  const [feed, dispatch] = useReducer(apply, EMPTY);
  useEffect(() => {
    const events = new EventSource('/events');
    events.onmessage = ({ data }) => dispatch(JSON.parse(data));
    events.onerror = () => dispatch({ type: 'lost' });
    return () => events.close();
  }, []);
  return feed;
}

export async function fetchCommands(player: Player, channel: Channel): Promise<Usage[] | undefined> {
  try {
    return await (await fetch(`/commands?player=${player.id}&channel=${channel.id}&locale=${player.locale}`)).json();
  } catch {
    return undefined;
  }
}

export const UNREACHABLE = 'The playground is not running. Start it again, and this page will reconnect.';

export async function sendAction(player: Player, channel: Channel, action: PageAction): Promise<PageResult> {
  try {
    const body = JSON.stringify({ player: player.id, channel: channel.id, locale: player.locale, action });
    return await (await fetch('/actions', { method: 'POST', body })).json();
  } catch {
    return { refusal: UNREACHABLE };
  }
}
