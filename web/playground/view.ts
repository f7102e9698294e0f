import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageAction, PageResult, ShownFile } from '../../src/playground/page/protocol.js';
import type { Channel, Player } from '../../src/playground/world.js';

/** Who is looking at which channel, and what they can do from anywhere on the page. */
export interface View {
  player: Player;
  channel: Channel;
  bot: Player;
  users: Player[];
  channels: Channel[];
  /** Also opens the form, if the bot answers with one. */
  act(action: PageAction): Promise<PageResult>;
  open(channelId: string): void;
  jumpTo(messageId: string): void;
  openPicture(file: ShownFile): void;
  /** Puts this text in the message box. */
  type(text: string): void;
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error('useView needs a ViewContext');
  return view;
}
