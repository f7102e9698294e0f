import { type Color, type Match, psynthesisRules } from '../../games/psynthesis/index.js';
import { type DuelKind, duelKind } from '../duel/table.js';
import { LEDGERS } from '../standings/ledgers.js';

export const psynthesisTables: DuelKind<Match, Color> = duelKind({
  rules: psynthesisRules,
  ledger: LEDGERS.psynthesis,
  ranks: () => true,
});
