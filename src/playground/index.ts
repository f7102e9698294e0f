// All that a test or a benchmark needs to drive a bot.
export type { Message } from './discord/messages.js';
export type { Call, Outcome } from './discord/outcome.js';
export { buttonsOf, labelsOf, menusOf, textOf } from './discord/reading.js';
export type { Actor } from './driver/actor.js';
export { type Playground, startPlayground } from './playground.js';
export { type StandIn, startStandIn } from './stand-in.js';
export * from './world.js';
