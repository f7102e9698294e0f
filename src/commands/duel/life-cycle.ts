import { AGREEMENT } from '../../render/duel/words.js';
import type { SlashCall } from '../call.js';
import type { Action, GameGuide, Handled, Services, SlashRoute } from '../command.js';
import { askedStyle } from '../options.js';
import { Endings } from './endings.js';
import type { Asked, DuelGame } from './game.js';
import { pressedOf, Referee } from './referee.js';
import { challengeCompany, computerCompany, hotseatCompany } from './setup.js';
import { Starts } from './starts.js';
import { Viewing } from './viewing.js';

/** All of a two-player game's command but its moves. */
export interface LifeCycle<State, Side extends string> {
  /** The game's own moves go through it. */
  readonly referee: Referee<State, Side>;
  readonly viewing: Viewing<State, Side>;
  readonly routes: Readonly<Record<string, SlashRoute>>;
  readonly actions: Readonly<Record<string, Action>>;
  readonly guide: Omit<GameGuide, 'pitch' | 'rules'>;
}

const NO_OPTIONS: Asked = { getString: () => null, getInteger: () => null };

export function lifeCycle<State, Side extends string>(
  services: Services,
  game: DuelGame<State, Side>,
): LifeCycle<State, Side> {
  const referee = new Referee(services, game);
  const starts = new Starts(referee);
  const endings = new Endings(referee);
  const viewing = new Viewing(referee);
  const inPublic = (run: (call: SlashCall) => Handled): SlashRoute => ({ visibility: 'public', run });
  return {
    referee,
    viewing,
    routes: {
      challenge: inPublic((call) => starts.open(call, call.options, challengeCompany(referee, call))),
      solo: inPublic((call) => starts.open(call, call.options, computerCompany(referee, call.options))),
      hotseat: inPublic(async (call) => starts.open(call, call.options, await hotseatCompany(referee, call))),
      board: inPublic((call) => viewing.board(call, askedStyle(call.options))),
      [game.look.givingUp]: inPublic((call) => endings.resign(call)),
      [AGREEMENT[game.kind.rules.noWinner].command]: inPublic((call) => endings.propose(call)),
      claim: inPublic((call) => endings.claim(call)),
      hint: { visibility: 'private', run: (call) => viewing.hint(call) },
      export: { visibility: 'private', run: (call) => viewing.export(call) },
    },
    actions: {
      accept: (call) => starts.accept(call),
      decline: (call) => starts.cancel(call),
      withdraw: (call) => starts.cancel(call),
      switch: (call) => starts.switchOver(call),
      rematch: (call) => starts.rematch(call),
      resign: (call) => endings.askToResign(call),
      'resign-yes': (call) => endings.confirmResign(call),
      propose: (call) => endings.proposeByButton(call),
      'propose-yes': (call) => endings.confirmProposal(call),
      'play-on': (call) => call.replace('The game goes on.'),
      agree: (call) => endings.answerProposal(call, true),
      disagree: (call) => endings.answerProposal(call, false),
      claim: (call) => endings.claim(call, pressedOf(call)),
      continue: (call) => viewing.show(call, pressedOf(call).id, call.showBoard),
      hint: (call) => viewing.hint(call, pressedOf(call)),
      export: (call) => viewing.export(call, pressedOf(call)),
    },
    guide: {
      name: game.kind.name,
      title: game.look.title,
      start: (call) => starts.open(call, NO_OPTIONS, computerCompany(referee, NO_OPTIONS)),
      list: (place) => viewing.list(place),
      show: (call, id) => viewing.show(call, id, call.postBoard),
      close: (call, id) => viewing.close(call, id),
    },
  };
}
