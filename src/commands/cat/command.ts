import { TITLE } from '../../render/cat/board.js';
import { describeLiveScore } from '../../render/cat/live-board.js';
import { STYLES } from '../../tables/table.js';
import type { SlashCall } from '../call.js';
import type { Command, Handled, Services } from '../command.js';
import { askedStyle, oneOf } from '../options.js';
import { ChannelRuns, NO_RUN } from './channel.js';
import { definition } from './definition.js';
import { LiveLinks } from './live.js';
import { RULES } from './rules.js';

export function catCommand(services: Services): Command {
  const runs = new ChannelRuns(services);
  const live = new LiveLinks(services);

  /** A run in progress comes first, then whichever was played last. A live score is told either way. */
  async function showLatest(call: SlashCall): Handled {
    const [table, link] = await Promise.all([runs.latest(call, askedStyle(call.options)), live.scored(call)]);
    if (link && (!table || (table.ending && table.touchedAt <= link.touchedAt))) return live.showScore(call, link.id);
    if (!table) return NO_RUN;
    return call.postBoard(await runs.board(call.place, { table, notice: link && describeLiveScore(link) }));
  }

  return {
    definition,
    routes: {
      start: { visibility: 'public', run: (call) => runs.start(call, askedStyle(call.options)) },
      jump: {
        visibility: 'public',
        run: (call) => runs.typed(call, { kind: 'jump', mark: call.options.getInteger('mark') ?? 0 }),
      },
      reset: { visibility: 'public', run: (call) => runs.start(call, askedStyle(call.options), true) },
      quit: { visibility: 'public', run: (call) => runs.typed(call, { kind: 'quit' }) },
      board: { visibility: 'public', run: showLatest },
      live: { visibility: 'private', run: (call) => live.open(call) },
    },
    actions: {
      jump: (call) => runs.pressed(call, { kind: 'jump', mark: Number(call.args[2]) }),
      reset: (call) => runs.pressed(call, { kind: 'reset' }),
      quit: (call) => runs.pressed(call, { kind: 'quit' }),
      again: (call) => runs.start(call, oneOf(STYLES, call.args[0])),
      live: (call) => live.open(call),
      score: (call) => live.showScore(call, call.args[0] ?? ''),
    },
    game: {
      name: 'cat',
      title: TITLE,
      pitch: 'Jump a cat over ever faster obstacles: by eye in the channel, or live in a browser.',
      rules: () => RULES,
      start: (call) => runs.start(call, undefined),
      list: (place) => runs.list(place),
      show: (call, id) => runs.show(call, id),
      close: (call, id) => runs.close(call, id),
    },
    close: () => live.close(),
  };
}
