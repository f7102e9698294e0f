/**
 * All that a game needs. The games that ship with Parlor use nothing else.
 *
 * @module parlor-bot/kit
 */
export { launchAction, launchButtons } from './commands/activity/launch.js';
export {
  type ActionCall,
  ANSWERED,
  type Call,
  type Caller,
  type Handled,
  type Options,
  type SlashCall,
  type TableBoard,
  type Typing,
  type Upload,
} from './commands/call.js';
export {
  type Action,
  type Choice,
  type Command,
  type Handlers,
  inPrivate,
  inPublic,
  MOST_CHOICES,
  type SlashRoute,
} from './commands/command.js';
export { type DailyGame, type DailyParts, daily } from './commands/daily/daily.js';
export type { TypedMove, WhichGame } from './commands/daily/which-game.js';
export { duel } from './commands/duel/duel.js';
export { playAside } from './commands/duel/endings.js';
export type { DuelGame, DuelMode, Question, StartOptions } from './commands/duel/game.js';
export { treeSearch } from './commands/duel/tree-search.js';
export { lastFinished, peekAtSeat, privateScene } from './commands/duel/viewing.js';
export { textForm } from './commands/forms.js';
export type { Game, Mode } from './commands/game.js';
export { askedLanguage, suggestLanguages } from './commands/languages.js';
export { LIST_GONE, listNamed, suggestLists } from './commands/lists/choosing.js';
export * from './commands/options.js';
export type { Grant, Page, PageChoice, PageSession, Peer, Site } from './commands/page.js';
export { type FoundLink, findLink, hashOf, newLink, newSecret } from './commands/pages/links.js';
export * from './commands/play-move.js';
export type { Services } from './commands/services.js';
export { THREADS_FOR_SLOW_WORK, Workers } from './commands/workers.js';
export { DAILY_CLOSED, type DailyRules, type DailyTable, type DailyTime, dailyFields } from './games/daily.js';
export type { Calendar, Today } from './games/day/calendar.js';
export type { DuelRules, Outcome } from './games/duel/rules.js';
export type { Computer, Duel } from './games/duel/table.js';
export * from './games/ledger.js';
export * from './games/lists/entries.js';
export { reasonFor, skipNotes, trimNotes, wayName } from './games/lists/notes.js';
export { type ListFault, type Reading, readList, type Skipped } from './games/lists/reader.js';
export * from './games/mode.js';
export * from './games/random.js';
export * from './games/refusal.js';
export { closestTo, languageOf, type Spoken } from './games/spoken.js';
export * from './games/table.js';
export * from './games/time.js';
export * from './games/words.js';
export { readLanguageData, shippedLanguages } from './locales.js';
export { OperatorError } from './operator-error.js';
export * from './render/canvas.js';
export * from './render/collage.js';
export * from './render/controls.js';
export * from './render/daily.js';
export type { DuelLook, IdOf, Scene, Showing } from './render/duel/look.js';
export { Gif } from './render/indexed/gif.js';
export * from './render/lettering.js';
export * from './render/message.js';
export * from './render/palette.js';
export * from './render/picture.js';
export { figureOf, type Ranking, streakFigures } from './render/standings/rankings.js';
export { codeBlock, MEDALS, mention, type Names, nameOf, plain } from './render/text.js';
export * from './render/trace.js';
export { type Place, shardOf } from './tables/place.js';
export type { Aim, RoomHandle } from './tables/room-handle.js';
export { glanceAtServerSettings, readServerSettings, type ServerSettings } from './tables/server-settings.js';
export { lineOf } from './tables/standings/standings.js';
export { dealFromList, type WordList } from './tables/word-lists.js';
