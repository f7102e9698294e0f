import type { Spoken } from '../games/spoken.js';
import type { Language } from '../games/words.js';
import { languagesOnDemand, shippedLanguages } from '../locales.js';
import type { TableContext } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import { duelsOf } from './duel/game.js';
import type { Game, Mode } from './game.js';
import { HOSTED_MODES } from './hosted-modes.js';
import type { Site } from './page.js';
import { PLAY } from './pages/board-links.js';
import { Relay } from './pages/relay.js';
import { rankingsOf } from './standings/rankings.js';

/** What a running Parlor is made of. */
export interface Services extends TableContext {
  readonly games: readonly Game[];
  readonly tables: Tables;
  /** Left out when no pages are served. */
  readonly site?: Site | undefined;
  /** From the duels' pages to their channels. Left out when duels have no pages. */
  readonly relay?: Relay | undefined;
  /** Those that are registered and can be chosen. */
  readonly languages: readonly Spoken[];
  /** The language for one of Discord's locales, or for a table's stored tag. */
  language(tag: string): Language;
}

export function createServices(
  parts: Omit<Services, 'tables' | 'language' | 'languages' | 'relay'> &
    Partial<Pick<Services, 'language' | 'languages'>>,
): Services {
  const ledgers = rankingsOf(parts.games).map(({ ledger }) => ledger);
  // A plug-in that has the command's name keeps it.
  const hasBoardPages = parts.site && duelsOf(parts.games).length > 0 && !parts.games.some(({ name }) => name === PLAY);
  const relay = hasBoardPages ? new Relay(parts.clock) : undefined;
  const { languages = shippedLanguages(), language = languagesOnDemand(languages, parts.games) } = parts;
  return { ...parts, languages, language, relay, tables: new Tables(parts, modesOf(parts), ledgers) };
}

export function modesOf({ games }: Pick<Services, 'games'>): Mode[] {
  return [...HOSTED_MODES, ...games.flatMap(({ modes }) => modes)];
}
