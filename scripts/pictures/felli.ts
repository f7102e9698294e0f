// Draws the picture of docs/felli.md.

import { historyOf } from '../../src/games/felli/index.js';
import { ENGLISH } from '../../src/games/words.js';
import { felliPicture } from '../../src/render/felli/picture.js';
import { savePicture } from './save.js';

const moves = ['b2-c3', 'd4xb2', 'a1xc3'];
const game = historyOf({ settings: { variant: 'simple', first: 'white' }, moves }).at(-1);
await savePicture('felli', game && (await felliPicture({ game }, ENGLISH)));
