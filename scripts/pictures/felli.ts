// Draws the pictures of docs/players/felli.md.

import { historyOf, type Variant } from '../../src/games/felli/index.js';
import { ENGLISH } from '../../src/games/words.js';
import { felliPicture } from '../../src/render/felli/picture.js';
import { savePicture } from './save.js';

async function draw(name: string, variant: Variant, moves: string): Promise<void> {
  const game = historyOf({ settings: { variant, first: 'white' }, moves: moves.split(' ') }).at(-1);
  await savePicture(name, game && (await felliPicture({ game }, ENGLISH)));
}

await draw('felli', 'simple', 'b2-c3 d4xb2 a1xc3');
await draw('felli-kings', 'promotion', 'b2-c3 d4xb2 a1xc3 e5-d4 c3xe5 c4-c3 c1-a1 c3-c4 e5-b2');
