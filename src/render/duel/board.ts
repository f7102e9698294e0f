import { escapeMarkdown } from 'discord.js';
import { words } from '../../games/common-words.js';
import type { Outcome } from '../../games/duel/rules.js';
import { relativeTime } from '../../games/time.js';
import { type Button, button, buttonRows, controlId, linkButton } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { plain } from '../text.js';
import type { Scene } from './look.js';
import { legalMoveRows } from './moves.js';
import { givingUpIn, LONGEST_ID, playerName, seatLines, seatName, termsOf } from './parts.js';

const MOST_ROWS = 5;
const { board, givingUp, stopping } = words.duel;

function howItEnded<Side extends string>(
  { ending, look, state, t }: Scene<unknown, Side>,
  outcome: Outcome<Side>,
): string {
  if (!ending) return look.reason?.(outcome, state, t) ?? '';
  if (ending.kind === 'agreed') return t(board.agreed);
  return t(ending.kind === 'timeout' ? board.timeout : givingUp[givingUpIn(look)].done, {
    side: look.sideNames[ending.by],
  });
}

/** Who won, and how. */
export function resultLine<Side extends string>(scene: Scene<unknown, Side>, outcome: Outcome<Side>): string {
  const { rules, t } = scene;
  const result = outcome.winner
    ? t(board.wins, { player: seatName(scene, outcome.winner) })
    : t(stopping[rules.noWinner].result);
  return `${result} ${howItEnded(scene, outcome)}`.trim();
}

function statusLines<Side extends string>(scene: Scene<unknown, Side>): string[] {
  const { rules, look, state, outcome, computer, clock, proposer, t } = scene;
  if (outcome) return [resultLine(scene, outcome)];
  const turn = rules.turn(state);
  const player = playerName(scene, turn);
  const withProgress = (line: string): string => (look.progress ? `${look.progress(scene)} · ${line}` : line);
  if (turn === computer) return [withProgress(t(board.thinking, { player }))];
  return [
    withProgress(
      clock ? t(board.toMoveBy, { player, when: relativeTime(clock.deadline) }) : t(board.toMove, { player }),
    ),
    ...(proposer ? [t(stopping[rules.noWinner].offers, { player: seatName(scene, proposer) })] : []),
  ];
}

/** A finished game keeps no names, so those of a hot-seat game travel in its button, where they fit. */
function rematchId({ host, guest, idOf }: Scene<unknown, string>): string {
  const names = [host, guest].flatMap((seat) =>
    seat.as === 'hotseat' ? [(seat.name ?? '').replace(/[%:]/g, encodeURIComponent)] : [],
  );
  const named = idOf('rematch', ...names);
  return named.length <= LONGEST_ID && names.some(Boolean) ? named : idOf('rematch');
}

/** The names of player 1 and player 2, from the arguments of a Rematch button. One that was not given is empty. */
export function namesInRematchId(args: readonly string[]): string[] {
  return args.map((name) => name.replace(/%25|%3A/g, decodeURIComponent));
}

function agreementButtons({ rules, mode, proposer, idOf, t }: Scene<unknown, string>): Button[] {
  const own = stopping[rules.noWinner];
  if (proposer)
    return [
      button(idOf('agree'), t(own.accept), 'good'),
      button(idOf('disagree'), t(words.duel.offer.decline)),
      button(idOf('take-back'), t(words.duel.offer.withdraw)),
    ];
  const needsConsent = mode === 'challenge' || (mode === 'solo' && rules.noWinner === 'draw');
  return [button(idOf('propose'), t(needsConsent ? own.offer : own.atOnce))];
}

function rowsOf(scene: Scene<unknown, string>, hasPage: boolean): Row[] {
  const { rules, look, state, outcome, computer, mode, event, idOf, t } = scene;
  const toEvent = event && linkButton(event.link, t(board.toEvent));
  const toPage = hasPage ? [button(controlId('play', 'open', rules.name, scene.id), t(words.play.open))] : [];
  if (outcome) {
    const extras = look.afterwards?.(idOf, t) ?? [];
    return buttonRows([
      toEvent ?? button(rematchId(scene), t(board.rematch), 'primary'),
      ...extras,
      button(idOf('export'), t(board.export)),
      ...toPage,
    ]);
  }
  const resign = button(idOf('resign'), t(givingUp[givingUpIn(look)].button));
  // Where the bot cannot edit this board by itself, a press must bring the computer's move.
  if (rules.turn(state) === computer)
    return buttonRows([button(idOf('continue'), t(board.continue)), resign, ...toPage]);
  const first = mode === 'challenge' ? button(idOf('claim'), t(board.claim)) : button(idOf('hint'), t(board.hint));
  const moves = look.controls?.(scene, idOf) ?? legalMoveRows(scene);
  const own = [toEvent ?? first, ...agreementButtons(scene)];
  const rows = [...moves, ...buttonRows([...own, resign, ...toPage])];
  // An offer's buttons can leave room for only one more. Nobody needs to resign before they have answered or withdrawn it.
  return hasPage && rows.length > MOST_ROWS ? [...moves, ...buttonRows([...own, ...toPage])] : rows;
}

function accentOf({ outcome, computer }: Scene<unknown, string>): number {
  if (!outcome) return ACCENT.playing;
  if (!outcome.winner) return ACCENT.quiet;
  return outcome.winner === computer ? ACCENT.lost : ACCENT.won;
}

/** The board of a game that has begun. */
export function duelBoard<State, Side extends string>(scene: Scene<State, Side>, hasPage = false): Board {
  const { look, style, t } = scene;
  const title = t(look.title);
  return {
    title,
    draw: style === 'image' && look.picture ? async () => look.picture?.(scene) : undefined,
    message(picture) {
      const [color, rows, terms] = [accentOf(scene), rowsOf(scene, hasPage), termsOf(scene).join(' · ')];
      const seats = [...(scene.event ? [`🏆 ${plain(scene.event.label)}`] : []), ...seatLines(scene)];
      const prompt = [...(look.notes?.(scene) ?? []), ...statusLines(scene)];
      if (!picture) {
        const description = [...seats, look.text(scene), ...prompt].join('\n');
        return { embeds: [{ title, color, description, footer: terms ? { text: terms } : undefined }], rows };
      }
      // An embed's text stands above its picture, so what is needed beside the controls has an embed of its own.
      const description = [...seats, ...(terms ? [escapeMarkdown(terms)] : [])].join('\n');
      const { embeds = [], ...message } = embedMessage({ title, color, description }, picture, rows);
      return { ...message, embeds: [...embeds, { color, description: prompt.join('\n') }] };
    },
  };
}
