import one from '../../../../assets/psynthesis/weights-1.json' with { type: 'json' };
import two from '../../../../assets/psynthesis/weights-2.json' with { type: 'json' };
import three from '../../../../assets/psynthesis/weights-3.json' with { type: 'json' };
import four from '../../../../assets/psynthesis/weights-4.json' with { type: 'json' };
import five from '../../../../assets/psynthesis/weights-5.json' with { type: 'json' };
import type { Weights } from './network.js';

/** The files hold whole numbers of these parts. As it is a power of 2, sums of weights are exact in any order. */
export const PARTS = 1024;

const STORED: readonly (readonly number[])[] = [one, two, three, four, five];
const known = new Map<number, Weights>();

/** The network for a size of board. Found by self-play: see `npm run tune:psynthesis`. */
export function weightsFor(size: number): Weights {
  const weights = known.get(size) ?? Float64Array.from(STORED[size - 1] ?? [], (parts) => parts / PARTS);
  known.set(size, weights);
  return weights;
}
