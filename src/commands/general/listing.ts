import type { Table } from '../../games/table.js';
import { guarded } from '../../tables/context.js';
import type { Caller } from '../call.js';
import type { Mode } from '../game.js';

/** Ten lines with the longest names still fit in an embed. */
export const LISTED_A_PAGE = 10;
const LONGEST_SUMMARY = 240;

/** A table's line in `/tables` and `/games`, if it has one. One whose game throws is listed, so that it can be closed. */
export function summaryOf({ services, t }: Caller, mode: Mode, table: Table): string | undefined {
  const described = guarded(services, () => ({ line: mode.describe(mode.view(table, services.clock.now()), t) }));
  return described ? described.line?.slice(0, LONGEST_SUMMARY) : '?';
}
