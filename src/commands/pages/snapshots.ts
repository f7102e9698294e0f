import { setImmediate as letOthersRun } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Snapshot } from '../../games/duel/protocol.js';
import { type AnyDuelTable, playerAt } from '../../games/duel/table.js';
import type { Language } from '../../games/words.js';
import type { Picture } from '../../render/canvas.js';
import { sceneOf } from '../../render/duel/parts.js';
import { boardPanel, snapshotOf } from '../../render/duel/snapshot.js';
import type { Illustrated } from '../../render/message.js';
import type { AnyDuelMode } from '../duel/game.js';
import type { Services } from '../services.js';

const SNAPSHOTS_KEPT = 100;
/** The channels' pictures need the rest of Node's four threads. */
const MOST_DRAWING = 1;
const MOST_WAITING = 100;
const WATCHERS_AT_A_TIME = 25;

/** What one page is to show. */
export interface Viewing {
  readonly mode: AnyDuelMode;
  readonly table: AnyDuelTable;
  readonly viewer: string;
  readonly t: Language;
  readonly focus: string | undefined;
  /** The user who offers a rematch. */
  readonly challenger: string | undefined;
}

/** Makes snapshots. All who see a table alike share one, and so does their picture. */
export class Snapshots {
  readonly #services: Services;
  readonly #recent = new LRUCache<string, Promise<Snapshot>>({ max: SNAPSHOTS_KEPT });
  readonly #drawing = pLimit(MOST_DRAWING);
  readonly #watchers = pLimit(WATCHERS_AT_A_TIME);

  constructor(services: Services) {
    this.#services = services;
  }

  of(viewing: Viewing): Promise<Snapshot> {
    const { mode, table, viewer, t, focus, challenger } = viewing;
    const own = mode.game.rules.sides.filter((side) => playerAt(table, side) === viewer);
    const key = JSON.stringify([table.id, table.revision, table.names, own, t.tag, focus, challenger]);
    const snapshot = this.#recent.get(key) ?? this.#make(viewing, own);
    this.#recent.set(key, snapshot);
    return snapshot;
  }

  /** Watchers are served a few to each turn of the event loop, so that a crowd holds up nobody's move. */
  waitAsWatcher(): Promise<void> {
    return this.#watchers(() => letOthersRun());
  }

  /** A picture is a bonus: there is none if it fails, or if too many are waiting. */
  async draw(draw: Illustrated['draw']): Promise<Picture | undefined> {
    if (!draw || this.#drawing.pendingCount >= MOST_WAITING) return undefined;
    return this.#drawing(draw).catch(
      (err: unknown) => void this.#services.log.error({ err }, 'A picture could not be drawn'),
    );
  }

  async #make({ mode, table, t, focus, challenger }: Viewing, own: readonly string[]): Promise<Snapshot> {
    const { rules, look, touch } = mode.game;
    const reader = { t, now: this.#services.clock.now(), names: table.names };
    const view = mode.view(table, reader.now);
    const scene = sceneOf(mode.game, view, t, focus);
    const rematchBy = challenger && rules.sides.find((side) => playerAt(table, side) === challenger);
    const snapshot = { ...snapshotOf(view, scene, own, reader), rematchBy };
    if (touch) return snapshot;
    const picture = await this.draw(look.picture?.bind(look, scene));
    return { ...snapshot, panel: boardPanel(scene, own, picture, reader) };
  }
}
