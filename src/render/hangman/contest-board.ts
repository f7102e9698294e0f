import type { Score } from '../../games/hangman/contest/scores.js';
import { hasEnded } from '../../games/hangman/contest/state.js';
import type { ContestView } from '../../games/hangman/contest/view.js';
import type { ChannelView } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import { relativeTime } from '../../games/time.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, controlId } from '../controls.js';
import { ACCENT, type Board } from '../message.js';
import { MEDALS, nameOf } from '../text.js';
import { hangmanBoard } from './board.js';
import { type BoardOptions, sourceLines, startButton, turnLines } from './channel-board.js';
import { roundId } from './round-id.js';

/** With the longest names, this many fit in a field. */
const SCORES_SHOWN = 10;
/** More would push the words off a phone's screen, away from their keys. */
const SCORES_SHOWN_IN_ROUND = 6;
const NAMES_SHOWN = 3;

type View = ChannelView & { readonly contest: ContestView };

function namesOf(ids: readonly string[], { names }: View, t: Language): { and: string[] } {
  const shown = ids.slice(0, NAMES_SHOWN).map((id) => nameOf(names, id));
  const count = ids.length - shown.length;
  return { and: count > 0 ? [...shown, t(words.contest.others, { count })] : shown };
}

function roundLines({ contest, solo, starter, names }: View, t: Language): string[] {
  const { asked, rounds, round, isEveryoneOut } = contest;
  const [lives, when] = [asked.lives, relativeTime(contest.until)];
  return [
    solo && starter
      ? t(words.contest.soloRules, { name: nameOf(names, starter), lives })
      : t(words.contest.rules, { lives }),
    ...(round === 1 && rounds < asked.rounds ? [t(words.contest.fewWords, { rounds, asked: asked.rounds })] : []),
    isEveryoneOut ? t(words.contest.lastCall, { when }) : t(words.contest.clock, { when }),
  ];
}

function breakLines(view: View, t: Language): string[] {
  const { round, until, scores } = view.contest;
  const points = Math.max(0, ...scores.map(({ gained }) => gained ?? 0));
  const best = scores.flatMap(({ id, gained }) => (gained === points ? id : []));
  return [
    view.game.status === 'won' ? t(words.contest.solved, { round }) : t(words.contest.unsolved, { round }),
    ...(points > 0 ? [t(words.contest.best, { names: namesOf(best, view, t), points })] : []),
    t(words.contest.nextRound, { round: round + 1, when: relativeTime(until) }),
  ];
}

function winnersLine(view: View, t: Language): string {
  const { winners, scores } = view.contest;
  if (winners.length === 0) return t(words.contest.noWinner);
  const points = scores[0]?.points ?? 0;
  return t(words.contest.winners, { names: namesOf(winners, view, t), count: winners.length, points });
}

function headlines(view: View, t: Language): string[] {
  switch (view.contest.phase) {
    case 'round':
      return roundLines(view, t);
    case 'break':
      return breakLines(view, t);
    case 'pause':
      return [t(words.contest.paused, { when: relativeTime(view.contest.until) })];
    case 'finished':
      return [winnersLine(view, t)];
    case 'deserted':
      return [winnersLine(view, t), t(words.contest.deserted)];
    case 'stopped':
      return [t(words.contest.stopped)];
  }
}

function scoreLine({ id, place, points, gained, lives }: Score, { contest, names }: View, t: Language): string {
  const hasMedal = points > 0 && contest.phase !== 'stopped';
  const [rank, name] = [(hasMedal && MEDALS[place - 1]) || `#${place}`, nameOf(names, id)];
  if (contest.phase === 'round') return t(words.contest.scoreWithLives, { rank, name, points, lives });
  if (gained === null || hasEnded(contest)) return t(words.contest.score, { rank, name, points });
  return t(words.contest.scoreWithGain, { rank, name, points, gained: gained < 0 ? `${gained}` : `+${gained}` });
}

/** The leaders. Whoever has just guessed is among them, wherever they stand, and so sees their lives. */
function scoreLines(view: View, t: Language): string[] {
  const { scores, phase } = view.contest;
  const recent = phase === 'round' ? view.latest.map(({ by }) => by) : [];
  const most = phase === 'round' ? SCORES_SHOWN_IN_ROUND : SCORES_SHOWN;
  const wanted = [...new Set([...recent, ...scores.map(({ id }) => id)])].slice(0, most);
  const lines = scores.filter(({ id }) => wanted.includes(id)).map((score) => scoreLine(score, view, t));
  const count = scores.length - lines.length;
  return count > 0 ? [...lines, t(words.board.moreGuessers, { count })] : lines;
}

function endButtons({ id, contest, again }: View, t: Language): Button[] {
  const onward = hasEnded(contest)
    ? startButton(again, t(words.board.playAgain))
    : button(controlId('hangman', 'next', roundId(id, contest.round)), t(words.contest.next), 'primary');
  const place = button(controlId('hangman', 'place', id), t(words.contest.myPlace));
  return contest.scores.length > SCORES_SHOWN ? [onward, place] : [onward];
}

export function contestBoard(view: View, t: Language, { word, notice }: BoardOptions): Board {
  const { round, rounds, phase, winners } = view.contest;
  const isOver = hasEnded(view.contest);
  return hangmanBoard({ ...view, id: roundId(view.id, round) }, t, {
    title: t(words.contest.title, { round, rounds }),
    color: isOver ? (winners.length > 0 ? ACCENT.won : ACCENT.quiet) : ACCENT.playing,
    prefix: '',
    word: word ?? view.latest.at(-1)?.word,
    above: [...(notice ? [notice] : []), ...headlines(view, t), ...sourceLines(view, t)],
    below: [
      { name: isOver ? t(words.contest.finalScores) : t(words.contest.scores), lines: scoreLines(view, t) },
      { name: t(words.board.latest), lines: isOver ? [] : turnLines(view, t).slice(phase === 'round' ? 0 : -1) },
    ],
    endRows: buttonRows(endButtons(view, t)),
  });
}
