// Draws the picture of docs/players/tournaments.md.
import { settled, withNextRound } from '../../src/games/tournament/rounds.js';
import type { Tournament } from '../../src/games/tournament/table.js';
import { ENGLISH } from '../../src/games/words.js';
import { drawBracket } from '../../src/render/tournament/bracket-picture.js';
import { savePicture } from './save.js';

const players = ['Otter', 'Heron', 'Badger', 'Marten', 'Vole', 'Stoat', 'Wren'];
const paired = withNextRound({
  ...{ id: '', revision: 0, style: 'image', language: ENGLISH.tag, touchedAt: 0, name: '', game: '', terms: [] },
  ...{ settings: {}, format: 'knockout', clock: 0, organiser: null, mayOpenThreads: false, phase: 'playing' },
  ...{ round: 0, games: [], called: 0, nextAt: null, checkAt: 0, wasPlayed: true },
  names: Object.fromEntries(players.map((name) => [name, name])),
  entrants: players.map((id) => ({ id, out: null })),
});
const games: Tournament['games'] = paired.games.map((game, at) => ({ ...game, verdict: at < 2 ? 'first' : 'second' }));
await savePicture('tournament', await drawBracket(withNextRound(settled({ ...paired, games }, 0)), ENGLISH));
