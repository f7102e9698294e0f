// The links to duels' pages. Each player keeps their own, so nobody can use up another's.
import { z } from 'zod';
import { words } from '../../games/common-words.js';
import { NO_MEMORY } from '../../games/mode.js';
import { refuse } from '../../games/refusal.js';
import { tableFields } from '../../games/table.js';
import { DAY } from '../../games/time.js';
import { privatePlace } from '../../tables/place.js';
import type { Caller } from '../call.js';
import type { Mode } from '../game.js';
import type { Grant, Site } from '../page.js';
import { newLink } from './links.js';

/** Of the command, and of the page. */
export const PLAY = 'play';
export const LINK_LIFE = DAY;
/** Of one player in one scope. The oldest makes way. */
export const MOST_LINKS = 10;

export const UNKNOWN_LINK = refuse('unknown-link', words.play.unknownLink);

const targetSchema = z.object({ mode: z.string(), channel: z.string(), id: z.string() });
const linkSchema = z.object({
  ...tableFields,
  player: z.string(),
  hash: z.string(),
  expiresAt: z.number(),
  /** It moves on to a rematch. */
  target: targetSchema,
});

export type BoardLink = z.infer<typeof linkSchema>;

export type BoardGrant = Grant & { readonly expiresAt: number };

export const boardLinkMode: Mode<BoardLink, never, null, null> = {
  name: 'parlor-link',
  title: words.play.open,
  version: 1,
  schema: linkSchema,
  moveSchema: z.never(),
  memory: NO_MEMORY,
  remembersFinished: 0,
  private: true,
  isUnseen: true,
  tableOf: () => UNKNOWN_LINK,
  act: () => UNKNOWN_LINK,
  view: () => null,
  isOver: () => false,
  players: ({ player }) => [player],
  result: () => undefined,
  closesAt: ({ expiresAt }) => expiresAt,
  draw: () => ({ title: '', message: () => ({}) }),
  describe: () => undefined,
};

/** The caller's link to a table of their scope. Its address is never known again. */
export async function openBoardLink(
  { services, place, user, t }: Caller,
  site: Site,
  target: BoardLink['target'],
): Promise<BoardGrant> {
  const own = privatePlace(place.scope, user.id);
  const { hash, ...grant } = newLink(site, PLAY, own);
  const links = services.tables.of(boardLinkMode).at(own);
  const { expiresAt } = await links.change((room) => {
    for (const { id } of room.tables.slice(0, 1 - MOST_LINKS)) room.drop(id, 'replaced');
    const fields = room.newTable({ style: 'text', language: t.tag }, [user]);
    return room.put({ ...fields, player: user.id, hash, expiresAt: room.now + LINK_LIFE, target });
  });
  return { ...grant, expiresAt };
}
