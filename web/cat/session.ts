import { LEVEL_POINTS, type Run } from '../../src/games/cat/index.js';
import { words } from '../../src/games/cat/words.js';
import { isRefusal, phraseOf, type Refusal } from '../../src/games/refusal.js';
import { Garden } from './garden.js';
import { type CardAction, flashBanner, showCard, showProgress, showStatus, t } from './panels.js';
import { Play } from './play.js';
import { submitRun } from './server.js';
import { playSound } from './sound.js';
import { Supply } from './supply.js';

type Phase = 'loading' | 'ready' | 'running' | 'paused' | 'resuming' | 'over' | 'quit' | 'failed';

/** A jump that came too late to save the cat must not start the next run. */
const MOURNING_MS = 500;
const RESUMING_MS = 900;

/** A visit to the page: one run after another, and the three things that a player can do. */
export class Session {
  readonly #pen: CanvasRenderingContext2D;
  readonly #supply = new Supply();
  #phase: Phase = 'loading';
  #phaseSince = 0;
  #now = 0;
  #drawnAt = 0;
  #best = 0;
  #play = new Play(0);
  #garden: Garden;
  /** Set until the run is sent. */
  #ticket: string | undefined;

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
    else if (this.#phase !== 'resuming' && this.#now - this.#phaseSince >= MOURNING_MS) this.reset();
  }

  reset(): void {
    if (this.#phase === 'loading') return;
    void this.#submit();
    void this.#load('running');
  }

  quit(): void {
    if (this.#phase === 'loading' || this.#phase === 'failed') return;
    void this.#submit();
    this.#enter('quit', t(words.page.thanks), t(words.page.goodbye, { best: this.#best }), 'runAgain');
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
    if (this.#phase === 'running') this.#play.advance(elapsed, (before, after) => this.#notice(before, after));
    if (this.#phase === 'resuming' && this.#now - this.#phaseSince >= RESUMING_MS) this.#enter('running');
  }

  #enter(phase: Phase, title = '', detail = '', action?: CardAction): void {
    this.#phase = phase;
    this.#phaseSince = this.#now;
    document.body.dataset.phase = phase;
    showCard(title, detail, action);
  }

  async #load(then: 'ready' | 'running'): Promise<void> {
    this.#enter('loading', t(words.title), t(words.page.loading));
    const issued = await this.#supply.take();
    if (isRefusal(issued)) {
      const action = issued.refused === 'unknown-link' ? undefined : 'tryAgain';
      return this.#enter('failed', t(words.page.failed), plain(issued), action);
    }
    this.#ticket = issued.ticket;
    this.#best = Math.max(this.#best, issued.best);
    this.#play = new Play(issued.seed);
    this.#garden = new Garden(this.#pen);
    showProgress(this.#play.run.progress, this.#best);
    this.#enter(then, t(words.title), t(words.page.ready, { points: LEVEL_POINTS }), 'run');
    if (document.hidden) this.pause();
  }

  #notice(before: Run, after: Run): void {
    this.#garden.notice(before, after);
    if (after.flight && !before.flight) playSound('jump');
    if (after.hit) this.#crash(after.progress.score);
    if (after.progress === before.progress) return;
    const { score, level, state } = after.progress;
    const faster = level > before.progress.level;
    const passedBest = this.#best > 0 && before.progress.score <= this.#best && score > this.#best;
    playSound(faster ? 'level' : 'point');
    showProgress(after.progress, this.#best);
    showStatus('');
    if (faster) flashBanner(t(words.page.faster, { cat: words.cat[state] }));
    else if (passedBest) flashBanner(t(words.page.newBest));
  }

  #crash(score: number): void {
    playSound('crash');
    this.#enter('over', t(words.page.score, { score }), verdict(score, this.#best), 'runAgain');
    void this.#submit();
  }

  async #submit(): Promise<void> {
    const [ticket, { run, jumps }] = [this.#ticket, this.#play];
    this.#ticket = undefined;
    if (ticket === undefined || (run.progress.score === 0 && !run.hit)) return;
    this.#best = Math.max(this.#best, run.progress.score);
    showStatus(t(words.page.sending));
    const counted = await submitRun(ticket, jumps, run.tick);
    // Only a retry whose first answer was lost can find its run counted.
    const saved = !isRefusal(counted) || counted.refused === 'already-counted';
    // If the link is at fault, the run in hand would not count either.
    if (!saved) this.#supply.discard();
    if (saved) showStatus(t(words.page.counted, { score: run.progress.score }));
    else showStatus(t(words.page.notCounted, { reason: plain(counted) }));
  }
}

function verdict(score: number, best: number): string {
  if (score > best) return t(words.page.verdict.beaten);
  if (score === 0) return t(words.page.verdict.noPoints);
  return score === best ? t(words.page.verdict.equalled) : t(words.page.verdict.short, { points: best - score });
}

/** Refusals are written in Markdown. */
function plain(refusal: Refusal): string {
  return t(phraseOf(refusal)).replaceAll('`', '');
}
