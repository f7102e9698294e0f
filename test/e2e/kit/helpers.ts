import { z } from 'zod';
import { catalogue, duel, refuse } from '../../../src/kit.js';
import { labelsOf } from '../../../src/playground/index.js';

/** A duel that whoever plays `win` wins. Its computer always plays the first of the moves. */
export function toyDuel({ name = 'toy', title = 'Toy', moves = ['pass', 'mark', 'win'], rules = {}, ...more } = {}) {
  const words = catalogue(name, { title, pitch: 'Play win to win.', red: 'Red', blue: 'Blue', no: 'No such move.' });
  const sideAt = (count) => (count % 2 === 0 ? 'red' : 'blue');
  return duel({
    rules: {
      name,
      sides: ['red', 'blue'],
      noWinner: 'draw',
      settingsSchema: z.object({}),
      stateSchema: z.object({ played: z.array(z.string()) }),
      start: () => ({ played: [] }),
      legal: () => moves,
      play: (state, move) =>
        moves.includes(move) ? { ...state, played: [...state.played, move] } : refuse('no-such-move', words.no),
      turn: ({ played }) => sideAt(played.length),
      turnNumber: ({ played }) => played.length,
      outcome: ({ played }) =>
        played.at(-1) === 'win' ? { winner: sideAt(played.length - 1), reason: 'won' } : undefined,
      record: ({ played }) => ({ settings: {}, moves: played }),
      report: () => ({ always: {}, running: {} }),
      ...rules,
    },
    computer: { levels: ['easy'], defaultLevel: 'easy', slowLevels: [], play: () => moves[0] },
    pitch: words.pitch,
    lesson: (t) => `The rules of ${t(words.title)}.`,
    look: {
      title: words.title,
      sideNames: { red: words.red, blue: words.blue },
      marks: { red: '🔴', blue: '🔵' },
      text: ({ state }) => `Position: ${JSON.stringify(state)}`,
    },
    ...more,
  });
}

export const startSolo = async (actor, game = 'toy', options = {}) =>
  (await actor.command(`${game} solo`, { color: 'red', ...options })).message;

/** A challenge that `second` has accepted from `red`, who starts. Gives its board. */
export async function startDuel(red, second, game = 'toy', options = {}) {
  const { message } = await red.command(`${game} challenge`, { opponent: second.player, color: 'red', ...options });
  return (await second.press(message, 'Accept')).updated;
}

/** The actors take turns to press these moves. Gives the last board. */
export async function pressMoves(actors, board, moves: Iterable<string>) {
  let latest = board;
  for (const [index, move] of [...moves].entries()) {
    latest = (await actors[index % actors.length].press(board, move)).updated;
  }
  return latest;
}

/** Every page of an answer, by pressing on until there is no more. */
export async function pagesOf(actor, command: string, options = {}) {
  const pages = [(await actor.command(command, options)).message];
  while (labelsOf(pages.at(-1)).includes('More ›')) pages.push((await actor.press(pages[0], 'More ›')).updated);
  return pages;
}

export const forget = async (actor) =>
  (await actor.press((await actor.command('forget')).message, 'Erase my data')).text;

export const recordOf = async (actor, game: string) =>
  Buffer.from((await actor.command(`${game} export`)).message.attachments[0].bytes).toString();

export const registeredNames = ({ commands }): string[] => commands.list().map(({ name }) => name);

/** The stored keys that match. */
export const keysOf = async (parlor, pattern: RegExp) =>
  [...(await parlor.stored()).keys()].filter((key) => pattern.test(key)).sort();

/** Lets time pass, and what falls due be done. */
export async function wait(parlor, duration: number) {
  await parlor.clock.advance(duration);
  await parlor.clock.advance(0);
  await parlor.idle();
}
