import { LEVEL_POINTS, type Run } from '../../src/games/cat/index.js';
import { words } from '../../src/games/cat/words.js';
import { isRefusal } from '../../src/games/refusal.js';
import { Garden } from './garden.js';
import { type KeptRun, keepUnderWay } from './kept-runs.js';
import { type Delivery, Outbox } from './outbox.js';
import { type CardAction, flashBanner, showBest, showCard, showDetail, showProgress, showStatus, t } from './panels.js';
import { Play } from './play.js';
import { adviceOn, goodbye, refusalText, statusOf, verdictOn } from './reports.js';
import { RunSupply } from './run-supply.js';
import { LINK } from './server.js';
import { playSound } from './sound.js';

type Phase = 'loading' | 'ready' | 'running' | 'paused' | 'resuming' | 'over' | 'quit' | 'failed';

/** A jump that came too late to save the cat must not start the next run. */
const PAUSE_AFTER_CRASH_MS = 500;
const RESUMING_MS = 900;

/** A visit to the page: one run after another, and the three things that a player can do. */
export class Session {
  readonly #pen: CanvasRenderingContext2D;
  readonly #supply = new RunSupply();
  readonly #outbox = new Outbox((delivery) => this.#onDelivery(delivery));
  #phase: Phase = 'loading';
  #phaseSince = 0;
  #now = 0;
  #drawnAt = 0;
  /** As the server last gave it. */
  #best = 0;
  #play = new Play(0);
  #garden: Garden;
  /** Set until the run is sent. */
  #ticket: string | undefined;
  /** Of the run that ended last. */
  #delivery: Delivery | undefined;

  constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
    this.#garden = new Garden(pen);
    void this.#load('ready');
  }

  jump(now: number): void {
    // Catching up first puts the jump on the tick of the press, not on that of the next frame.
    this.#advance(now);
    if (this.#phase === 'running') this.#play.pressJump();
    else if (this.#phase === 'ready' && this.#supply.isStale) this.reset();
    else if (this.#phase === 'ready') this.#enter('running');
    else if (this.#phase === 'paused') this.#enter('resuming', t(words.page.resuming));
    else if (this.#phase !== 'resuming' && this.#now - this.#phaseSince >= PAUSE_AFTER_CRASH_MS) this.reset();
  }

  reset(): void {
    if (this.#phase === 'loading') return;
    // A refusal stays until now, since nobody reads while the cat runs.
    this.#outbox.clearAnswered();
    this.#submit();
    void this.#load('running');
  }

  quit(): void {
    if (this.#phase === 'loading' || this.#phase === 'failed') return;
    this.#submit();
    this.#enter('quit', t(words.page.thanks), '', 'runAgain');
  }

  pause(): void {
    if (this.#phase === 'running' || this.#phase === 'resuming')
      this.#enter('paused', t(words.page.paused), '', 'goOn');
  }

  drawFrame(now: number): void {
    this.#advance(now);
    const seconds = Math.min(0.1, (now - this.#drawnAt) / 1000);
    this.#drawnAt = now;
    this.#garden.draw(this.#play.run, this.#play.position, this.#phase === 'running', seconds);
  }

  #advance(now: number): void {
    const elapsed = Math.max(0, now - this.#now);
    this.#now += elapsed;
    if (this.#phase === 'running') this.#play.advance(elapsed, (before, after) => this.#onTick(before, after));
    if (this.#phase === 'resuming' && this.#now - this.#phaseSince >= RESUMING_MS) this.#enter('running');
  }

  #enter(phase: Phase, title = '', detail = '', action?: CardAction): void {
    this.#phase = phase;
    this.#phaseSince = this.#now;
    document.body.dataset.phase = phase;
    showCard(title, detail, action);
    this.#report();
  }

  async #load(then: 'ready' | 'running'): Promise<void> {
    this.#enter('loading', t(words.title), t(words.page.loading));
    const issued = await this.#supply.take();
    if (isRefusal(issued)) {
      const action = issued.refused === 'unknown-link' ? undefined : 'tryAgain';
      return this.#enter('failed', t(words.page.failed), refusalText(issued), action);
    }
    this.#ticket = issued.ticket;
    this.#best = Math.max(this.#best, issued.best);
    this.#play = new Play(issued.seed);
    this.#garden = new Garden(this.#pen);
    showProgress(this.#play.run.progress);
    this.#enter(then, t(words.title), t(words.page.ready, { points: LEVEL_POINTS }), 'run');
    if (document.hidden) this.pause();
  }

  #onTick(before: Run, after: Run): void {
    this.#garden.onTick(before, after);
    if (after.flight && !before.flight) playSound('jump');
    if (after.hit) this.#crash(after.progress.score);
    if (after.progress === before.progress) return;
    const { score, level, state } = after.progress;
    const faster = level > before.progress.level;
    const passedBest = this.#best > 0 && before.progress.score <= this.#best && score > this.#best;
    playSound(faster ? 'level' : 'point');
    showProgress(after.progress);
    const record = this.#record();
    if (record) keepUnderWay(record);
    this.#outbox.clearCounted();
    this.#report();
    if (faster) flashBanner(t(words.page.faster, { cat: words.cat[state] }));
    else if (passedBest) flashBanner(t(words.page.passedBest, { best: this.#best }));
  }

  #crash(score: number): void {
    playSound('crash');
    this.#outbox.clearCounted();
    this.#submit();
    this.#enter('over', t(words.page.score, { score }), '', 'runAgain');
  }

  /** The run in hand as it stands, if it would count. */
  #record(): KeptRun | undefined {
    const [ticket, { run, jumps }] = [this.#ticket, this.#play];
    const { score } = run.progress;
    if (ticket === undefined || jumps.length === 0 || (score === 0 && !run.hit)) return undefined;
    return { link: LINK, ticket, jumps, ticks: run.tick, score, playedAt: Date.now() };
  }

  #submit(): void {
    const record = this.#record();
    this.#ticket = undefined;
    this.#delivery = record && this.#outbox.send(record);
  }

  #onDelivery({ run, answer }: Delivery): void {
    // A run that was left behind may be from another server, or another player.
    if (answer && run.link === LINK) {
      // If the link is at fault, the next run would not count either.
      if (isRefusal(answer)) this.#supply.discard();
      else this.#best = answer.best;
    }
    this.#report();
  }

  #report(): void {
    const { deliveries } = this.#outbox;
    showBest(this.#best);
    // On a small screen, advice could cover the course.
    showStatus([...deliveries.map(statusOf), ...(this.#phase === 'running' ? [] : adviceOn(deliveries))]);
    if (this.#phase === 'over') showDetail(verdictOn(this.#delivery));
    if (this.#phase === 'quit') showDetail(goodbye(deliveries, this.#best));
  }
}
