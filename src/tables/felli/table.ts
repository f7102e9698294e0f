import { felliRules, type Game, type Side } from '../../games/felli/index.js';
import { type DuelKind, duelKind } from '../duel/table.js';
import { LEDGERS } from '../standings/ledgers.js';

export const felliTables: DuelKind<Game, Side> = duelKind({
  rules: felliRules,
  ledger: LEDGERS.felli,
  // `forced` is a proven win for whoever starts.
  ranks: ({ settings }) => settings.variant === 'simple',
});
