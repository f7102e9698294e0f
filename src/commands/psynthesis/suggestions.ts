// Autocomplete. It offers only what is legal, each with its price.
import {
  type Action,
  actAll,
  actionsOf,
  formatTurn,
  type Game,
  gameOf,
  legalActions,
  type Match,
  type Phase,
  parseCell,
  parseTurn,
} from '../../games/psynthesis/index.js';
import { type Offer, offersOf } from '../../games/psynthesis/offers.js';
import { words } from '../../games/psynthesis/words.js';
import { type Choice, isRefusal, type Language, MOST_CHOICES, type Typing } from '../../kit.js';
import { deedOf, labelOf, ringName } from '../../render/psynthesis/labels.js';
import { REMARK, typedText, withoutRemark } from './typed.js';

const LONGEST_CHOICE = 100;

const tidied = (text: string): string => withoutRemark(text).trim().toLowerCase();

function distinct(choices: readonly Choice[]): Choice[] {
  return choices.filter((choice, index) => choices.findIndex(({ value }) => value === choice.value) === index);
}

function optionChoice(game: Game, { action, price }: Offer, { option, options, t }: Typing): Choice | undefined {
  const remarked = (value: string, remark: string): Choice => ({ name: `${value}${REMARK}${remark}`, value });
  if (action.kind === 'activate') return { name: labelOf(game, action, t), value: action.size };
  if (action.kind !== 'plant') return remarked(action.cell, labelOf(game, action, t, price));
  // Whichever end of the planting is already filled in narrows the other.
  const [own, other] = option === 'from' ? (['from', 'to'] as const) : (['to', 'from'] as const);
  const given = parseCell(typedText(options, other), game.size);
  if (!isRefusal(given) && given !== action[other]) return undefined;
  return own === 'to'
    ? remarked(action.to, t(words.suggestion.target, { ring: ringName(game, action.to, t), price }))
    : remarked(action.from, t(words.suggestion.source, { size: game.pieces[action.from]?.size ?? 0, price }));
}

/** For an option of the command that takes one action of a kind. */
export function actionSuggestions(match: Match, kind: Phase, typing: Typing): Choice[] {
  const game = gameOf(match);
  const offers = offersOf(match).filter(({ action }) => action.kind === kind);
  const choices = offers.flatMap((offer) => optionChoice(game, offer, typing) ?? []);
  return distinct(choices.filter(({ value }) => String(value).startsWith(tidied(typing.text))));
}

function turnChoice(game: Game, actions: readonly Action[], t: Language): Choice[] {
  const last = actions.at(-1);
  const before = actAll(game, actions.slice(0, -1));
  const after = actAll(game, actions);
  if (!last || isRefusal(before) || isRefusal(after)) return [];
  const value = formatTurn(actions);
  if (last.kind === 'prepare') return [{ name: `${value}${REMARK}${labelOf(game, last, t)}`, value }];
  const [was, is] = [game.players[game.turn], after.players[game.turn]];
  const [action, price] = [deedOf(before, last, t), was.energy - is.energy];
  const remarks = [
    actions.length > 1 ? t(words.suggestion.several, { action, price }) : t(words.suggestion.one, { action, price }),
    ...(is.points > was.points ? [t(words.suggestion.points, { points: is.points - was.points })] : []),
    ...(last.kind === 'grow' ? [t(words.suggestion.endsTurn)] : []),
  ];
  return value.length > LONGEST_CHOICE
    ? []
    : [{ name: [value, ...remarks].join(REMARK).slice(0, LONGEST_CHOICE), value }];
}

/** The actions that a text stands for, if it is a legal start of the turn. */
function legalStart(game: Game, text: string): Action[] | undefined {
  const moves = parseTurn(text, game.phase, game.size);
  const actions = isRefusal(moves) ? undefined : moves.flatMap(actionsOf);
  return actions && !isRefusal(actAll(game, actions)) ? actions : undefined;
}

/** Plantings come last, as there may be so many that they would hide the rest. */
function continuations(game: Game, actions: readonly Action[]): Action[] {
  const now = actAll(game, actions);
  if (isRefusal(now) || now.turn !== game.turn) return [];
  return legalActions(now).sort((a, b) => Number(a.kind === 'plant') - Number(b.kind === 'plant'));
}

/** For `move`: the text itself if it is legal, ways to finish its last word, and ways to add one action to it. */
export function moveSuggestions(game: Game, typed: string, t: Language): Choice[] {
  const text = tidied(typed);
  const cut = Math.max(...[' ', ';', '+'].map((separator) => text.lastIndexOf(separator)));
  const [head, word] = [text.slice(0, Math.max(0, cut)), text.slice(cut + 1)];
  // A count's place is its meaning, so `0+1` is no beginning of `1`.
  const isBegun = (start: Action[], action: Action, prefix: string): boolean =>
    action.kind === 'activate' && prefix !== ''
      ? formatTurn([...start, action]).startsWith(text)
      : formatTurn([action]).startsWith(prefix);
  const extended = (start: Action[] | undefined, prefix: string): Action[][] =>
    start
      ? continuations(game, start)
          .filter((action) => isBegun(start, action, prefix))
          .map((action) => [...start, action])
      : [];
  const whole = legalStart(game, text);
  const turns = [...(whole ? [whole] : []), ...extended(legalStart(game, head), word), ...extended(whole, '')];
  const choices = distinct(turns.slice(0, 2 * MOST_CHOICES).flatMap((actions) => turnChoice(game, actions, t)));
  const pass = { name: `pass${REMARK}${t(words.suggestion.pass, { phase: game.phase })}`, value: 'pass' };
  return game.phase !== 'prepare' && 'pass'.startsWith(text) ? choices.toSpliced(MOST_CHOICES - 1, 0, pass) : choices;
}
