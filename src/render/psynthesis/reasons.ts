import { type Color, opponentOf } from '../../games/psynthesis/index.js';
import type { Reason } from '../../games/psynthesis/review/reason.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';

const { why } = words;

/** A reason about one side's turn, as a sentence. Having none is said too. */
export function reasonLine(reason: Reason | undefined, color: Color, t: Language): string {
  const side = words.side[color];
  switch (reason?.kind) {
    case undefined:
      return t(why.unclear);
    case 'harvests':
      return t(why.harvests, { cell: reason.cell, points: reason.points });
    case 'lastChance':
      return t(why.lastChance, { cell: reason.cell });
    case 'shades': {
      const { cells, energy, rounds } = reason;
      return t(why.shades, { rival: words.side[opponentOf(color)], cells: { and: cells }, energy, rounds });
    }
    case 'earns':
      return t(why.earns, { energy: reason.energy, rounds: reason.rounds });
    case 'ripens':
      return t(why.ripens, { cell: reason.cell, turns: reason.turns });
    case 'sows':
      return t(why.sows, { cell: reason.cell, points: reason.points });
    case 'sheltered':
      return t(why.sheltered, { cell: reason.cell, suns: reason.suns });
    case 'leavesStanding':
      return t(why.leavesStanding, { cell: reason.cell, energy: reason.energy, rounds: reason.rounds });
    case 'savesForLater':
      return t(why.savesForLater, { energy: reason.energy });
    case 'saves':
      return t(why.saves, { energy: reason.energy });
    case 'savesFor':
      return reason.isHarvest
        ? t(why.savesToHarvest, { energy: reason.energy, cell: reason.cell })
        : t(why.savesToGrow, { energy: reason.energy, cell: reason.cell });
    case 'neverHarvested':
      return t(why.neverHarvested, { side, cell: reason.cell, points: reason.points });
    case 'felledEarly':
      return t(why.felledEarly, { side, cell: reason.cell, energy: reason.energy, rounds: reason.rounds });
    case 'stoodInShadow':
      return t(why.stoodInShadow, { side, cell: reason.cell, shaded: reason.shaded, rounds: reason.rounds });
    case 'tooLate':
      return t(why.tooLate, { side, cell: reason.cell });
    case 'unspent':
      return t(why.unspent, { side, energy: reason.energy });
  }
}
