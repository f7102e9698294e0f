import type { HealthReport } from './monitor.js';

/** The environment variable in which a shard's process gets the supervisor's settings, as JSON. */
export const SETTINGS_VARIABLE = 'PARLOR_SHARD_SETTINGS';

/** Who the bot is on Discord. */
export interface Identity {
  readonly tag: string;
  readonly applicationId: string;
}

/** What a shard's process tells the supervisor. discord.js sends messages of its own, which have no `kind`. */
export type ShardMessage =
  | { readonly kind: 'ready'; readonly identity: Identity }
  /** An OperatorError. It is final if Discord has shut the bot out. */
  | { readonly kind: 'refused'; readonly message: string; readonly isFinal: boolean }
  | { readonly kind: 'reports'; readonly reports: readonly HealthReport[] }
  /** The loopback port on which it serves the games' pages. */
  | { readonly kind: 'live'; readonly port: number }
  | { readonly kind?: undefined };

/** What the supervisor asks of a shard's process. Windows has no signal that could ask it to stop. */
export type ShardRequest = { readonly kind: 'check' } | { readonly kind: 'stop' };
