import { words } from '../../games/common-words.js';
import { duelMode } from '../../games/duel/mode.js';
import { recordChecker } from '../../games/duel/record.js';
import { oneOf } from '../../games/table.js';
import { duelBoard } from '../../render/duel/board.js';
import { offerBoard } from '../../render/duel/offer.js';
import { givingUpIn, sceneOf, summaryOf } from '../../render/duel/parts.js';
import { duelRanking } from '../../render/standings/rankings.js';
import type { Options, Typing } from '../call.js';
import { type Action, type Choice, inPrivate, inPublic } from '../command.js';
import type { Game } from '../game.js';
import { askedStyle } from '../options.js';
import { playMove, pressOf } from '../play-move.js';
import { definitionOf, STOPPING } from './definition.js';
import { askToResign, askToStop, playAside } from './endings.js';
import type { DuelGame, DuelMode } from './game.js';
import { giveHint, strongestPlay } from './hints.js';
import { challengedOpponent, computerOpponent, hotseatOpponent } from './setup.js';
import { acceptOffer, cancelOffer, offerRematch, openTable, switchGames } from './starts.js';
import { exportRecord, peekAtSeat, postAgain, showAsItStands } from './viewing.js';

const NO_OPTIONS: Options = { getString: () => null, getInteger: () => null, getBoolean: () => null };

async function legalChoices<State, Side extends string>(
  typing: Typing,
  mode: DuelMode<State, Side>,
): Promise<Choice[]> {
  const seat = await peekAtSeat(typing, mode);
  const moves = (seat?.isOnTurn && mode.game.rules.legal?.(seat.state)) || [];
  const typed = typing.text.trim().toLowerCase();
  return moves.filter((move) => move.toLowerCase().startsWith(typed)).map((move) => ({ name: move, value: move }));
}

/** The buttons and the menu of a game that lists its legal moves. */
function moveActions<State, Side extends string>(mode: DuelMode<State, Side>): Record<string, Action> {
  const page: Action = (call) =>
    playMove(call, mode, { kind: 'look' }, pressOf(call), { focus: pressOf(call).args[0] });
  return {
    move(call) {
      const aim = pressOf(call);
      return playMove(call, mode, { kind: 'play', play: call.values[0] ?? aim.args.join(':') }, aim);
    },
    ...(!mode.game.look.controls && { page }),
  };
}

/** A whole two-player game: challenges, solo and hot-seat play, clocks, reminders, rematches, ratings and records. */
export function duel<State, Side extends string, Play = never>(
  game: DuelGame<State, Side, Play>,
): Game & { readonly mode: DuelMode<State, Side, Play> } {
  const { rules, look, computer } = game;
  const { title } = look;
  const mode: DuelMode<State, Side, Play> = {
    ...duelMode(game, title),
    game,
    title,
    draw(view, t, { focus, isNew = false, hasPage = false }) {
      const scene = sceneOf(game, view, t, focus);
      return view.offer ? offerBoard(scene, view.offer, isNew) : duelBoard(scene, hasPage);
    },
    describe: (view, t) => summaryOf(sceneOf(game, view, t)),
  };
  return {
    name: rules.name,
    title,
    pitch: game.pitch,
    mode,
    modes: [mode],
    rankings: [duelRanking(mode.ledger, title, computer.levels)],
    records: recordChecker(rules, game.recordHint ?? ((state) => strongestPlay(computer, state))),
    lesson: game.lesson,
    start: (call) => openTable(call, mode, NO_OPTIONS, computerOpponent(call, game, NO_OPTIONS)),
    definition: (t) => definitionOf(game, t),
    routes: {
      challenge: inPublic((call) => openTable(call, mode, call.options, challengedOpponent(call, game))),
      solo: inPublic((call) => openTable(call, mode, call.options, computerOpponent(call, game, call.options))),
      hotseat: inPublic(async (call) => openTable(call, mode, call.options, await hotseatOpponent(call))),
      move: inPublic(
        (call) => playMove(call, mode, { kind: 'play', play: call.options.getString('move')?.trim() ?? '' }),
        (typing) => legalChoices(typing, mode),
      ),
      board: inPublic((call) => postAgain(call, mode, askedStyle(call.options))),
      [givingUpIn(look)]: inPublic((call) => playMove(call, mode, { kind: 'resign' })),
      [STOPPING[rules.noWinner]]: inPublic((call) =>
        // `end` is easily typed for the end of a turn.
        rules.noWinner === 'ended' ? askToStop(call, mode) : playMove(call, mode, { kind: 'propose' }),
      ),
      claim: inPublic((call) => playMove(call, mode, { kind: 'claim' })),
      hint: inPrivate((call) => giveHint(call, mode)),
      export: inPrivate((call) => exportRecord(call, mode)),
    },
    actions: {
      ...(rules.legal && moveActions(mode)),
      accept: (call) => acceptOffer(call, mode),
      decline: (call) => cancelOffer(call, mode),
      withdraw: (call) => cancelOffer(call, mode),
      switch: (call) => switchGames(call, mode),
      rematch: (call) => offerRematch(call, mode),
      resign: (call) => askToResign(call, mode),
      'resign-yes': (call) =>
        playAside(call, mode, { kind: 'resign', as: oneOf(rules.sides, pressOf(call).args[0]) }, pressOf(call)),
      propose: (call) => askToStop(call, mode, pressOf(call)),
      'take-back': (call) => playMove(call, mode, { kind: 'withdraw' }, pressOf(call)),
      'propose-yes': (call) => playAside(call, mode, { kind: 'propose' }, { id: pressOf(call).id }),
      'play-on': (call) => call.replace(call.t(words.duel.ending.goesOn)),
      agree: (call) => playMove(call, mode, { kind: 'answer', agrees: true }, pressOf(call)),
      disagree: (call) => playMove(call, mode, { kind: 'answer', agrees: false }, pressOf(call)),
      claim: (call) => playMove(call, mode, { kind: 'claim' }, pressOf(call)),
      continue: (call) => showAsItStands(call, mode),
      hint: (call) => giveHint(call, mode, pressOf(call)),
      'hint-yes': (call) => giveHint(call, mode, pressOf(call), call.replace),
      export: (call) => exportRecord(call, mode, pressOf(call).id),
    },
  };
}
