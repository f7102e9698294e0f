import { z } from 'zod';
import * as kit from '../../../src/kit.js';

export const words = kit.catalogue('race', { title: 'Race', pitch: 'Take six steps.', hurry: '{player}, hurry up.' });

/** A game with a mode of its own: `/race` opens a table, which is over after six presses of its button. */
export function race(members = {}) {
  const stepButton = ({ id, revision }) => kit.button(kit.controlId('race', 'step', id, revision), 'Step');
  const mode = {
    name: 'race',
    title: words.title,
    version: 1,
    memory: kit.NO_MEMORY,
    remembersFinished: 0,
    schema: z.object({ ...kit.tableFields, steps: z.int(), host: z.string() }),
    moveSchema: z.literal('step'),
    tableOf: ([table]) => table ?? kit.NOT_RUNNING,
    act: (table) => ({ ...table, steps: table.steps + 1 }),
    view: (table) => table,
    draw: (view) => ({
      title: 'Race',
      message: () => ({ content: `Steps: ${view.steps}`, rows: kit.buttonRows([stepButton(view)]) }),
    }),
    describe: ({ steps }) => `Steps: ${steps}`,
    isOver: ({ steps }) => steps > 5,
    players: ({ host }) => [host],
    result: () => undefined,
    ...members,
  };

  async function start(call) {
    const display = await kit.displayFor(call, undefined, 'text');
    const open = (room) => room.put({ ...room.newTable(display, [call.user]), steps: 0, host: call.user.id });
    return call.postBoard(kit.boardOf(call, mode, await kit.roomOf(call, mode).change(open)));
  }

  return {
    name: 'race',
    title: words.title,
    pitch: words.pitch,
    modes: [mode],
    rankings: [],
    lesson: (t) => t(words.pitch),
    start,
    definition: (t) => kit.slashCommand('race', t(words.pitch)),
    routes: { race: kit.inPublic(start) },
    actions: { step: (call) => kit.playMove(call, mode, 'step', kit.pressOf(call)) },
  };
}
