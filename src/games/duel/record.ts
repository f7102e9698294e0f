import { type ZodError, z } from 'zod';
import { isRefusal } from '../refusal.js';
import { type DuelRules, endingOutcome, endingSchema } from './rules.js';

/** What is printed for one line. It has failed if it holds `error` or `refused`. */
export type Answer = Readonly<Record<string, unknown>>;

/** Checks the records of one game. */
export interface RecordChecker {
  readonly game: string;
  check(record: unknown, withHint: boolean): Promise<Answer>;
}

/** A schema reports each wrong value of a list, at hundreds of bytes each, so sizes are checked before it. */
const MOST_SETTINGS = 10_000;
const MOST_DEPTH = 64;

/** How many values this is and holds. Infinite if they nest too deeply for code that recurses. */
function sizeOf(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (depth === MOST_DEPTH) return Number.POSITIVE_INFINITY;
  const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return inner.reduce<number>((size, each) => size + sizeOf(each, depth + 1), 1);
}

const smallSettings = z.unknown().refine((settings) => sizeOf(settings) <= MOST_SETTINGS, {
  error: `more than ${MOST_SETTINGS} values, or nested more than ${MOST_DEPTH} deep`,
});

/** Names only the first entry that is not text. */
const moveList = z
  .array(z.unknown())
  .superRefine((moves, context) => {
    const index = moves.findIndex((move) => typeof move !== 'string');
    if (index >= 0) context.addIssue({ code: 'invalid_type', expected: 'string', input: moves[index], path: [index] });
  })
  .pipe(z.array(z.string()));

function notARecord({ issues }: ZodError): Answer {
  const [issue] = issues;
  return { error: `Not a game record. ${issue?.path.join('.') || 'The line'}: ${issue?.message}` };
}

/** A checker for a game. `hint` gives the strongest computer's next entry for `moves`, in a running game. */
export function recordChecker<State, Side extends string, Settings>(
  rules: DuelRules<State, Side, Settings>,
  hint: (state: State) => unknown,
): RecordChecker {
  const schema = z.object({
    settings: z.preprocess((settings) => settings ?? {}, smallSettings.pipe(rules.settingsSchema)),
    moves: moveList,
    ending: endingSchema(rules.sides).nullish(),
  });

  async function check(record: unknown, withHint: boolean): Promise<Answer> {
    const parsed = schema.safeParse(record);
    if (!parsed.success) return notARecord(parsed.error);
    const { settings, moves, ending } = parsed.data;
    let state = rules.start(settings);
    for (const [index, move] of moves.entries()) {
      const next = rules.play(state, move);
      if (isRefusal(next)) return { refused: index + 1, reason: next.refused, message: next.message };
      state = next;
    }
    const onTheBoard = rules.outcome(state);
    if (onTheBoard && ending) return { error: 'The moves finish the game, so the record cannot also have an ending.' };
    const outcome = ending ? endingOutcome(rules.sides, ending) : onTheBoard;
    const { always, running } = rules.report(state);
    if (outcome) return { result: outcome.winner ?? rules.noWinner, how: outcome.reason, ...always };
    return {
      result: null,
      ...always,
      turn: rules.turn(state),
      ...running,
      ...(withHint && { hint: await hint(state) }),
    };
  }

  return { game: rules.name, check };
}

/** Answers one line of a record file. */
export async function checkLine(line: string, checkers: readonly RecordChecker[], withHint: boolean): Promise<Answer> {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    return { error: 'Not JSON. A record is one JSON object, on one line.' };
  }
  const game = z.object({ game: z.string() }).safeParse(record).data?.game;
  const checker = checkers.find((candidate) => candidate.game === game);
  if (checker) return checker.check(record, withHint);
  const games = checkers.map((candidate) => `"${candidate.game}"`).join(' or ');
  return { error: `Not a game record. It must be a JSON object whose "game" is ${games}.` };
}
