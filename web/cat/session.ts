import type { Run } from '../../src/games/cat/index.js';
import { isRefusal } from '../../src/games/refusal.js';
import { points, STATE_NAMES } from '../../src/render/cat/words.js';
import { Garden } from './garden.js';
import { flashBanner, showCard, showProgress, showStatus } from './panels.js';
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
    else if (this.#phase === 'paused') this.#enter('resuming', 'Get ready…');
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
    this.#enter(
      'quit',
      'Thanks for playing',
      `Your best is ${points(this.#best)}. You can close this tab.`,
      'run again',
    );
  }

  pause(): void {
    if (this.#phase === 'running' || this.#phase === 'resuming') this.#enter('paused', 'Paused', '', 'go on');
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

  #enter(phase: Phase, title = '', detail = '', action?: string): void {
    this.#phase = phase;
    this.#phaseSince = this.#now;
    document.body.dataset.phase = phase;
    showCard(title, detail, action);
  }

  async #load(then: 'ready' | 'running'): Promise<void> {
    this.#enter('loading', 'Cat runner', 'Fetching a course…');
    const issued = await this.#supply.take();
    if (isRefusal(issued)) {
      const action = issued.refused === 'unknown-link' ? undefined : 'try again';
      return this.#enter('failed', 'No run', plain(issued.message), action);
    }
    this.#ticket = issued.ticket;
    this.#best = Math.max(this.#best, issued.best);
    this.#play = new Play(issued.seed);
    this.#garden = new Garden(this.#pen);
    showProgress(this.#play.run.progress, this.#best);
    this.#enter(then, 'Cat runner', 'Jump everything. Every 10 points bring more speed and a new cat.', 'run');
    if (document.hidden) this.pause();
  }

  #notice(before: Run, after: Run): void {
    this.#garden.notice(before, after);
    if (after.flight && !before.flight) playSound('jump');
    if (after.hit) this.#crash(after.progress.score);
    if (after.progress === before.progress) return;
    const { score, level, state } = after.progress;
    const faster = level > before.progress.level;
    playSound(faster ? 'level' : 'point');
    showProgress(after.progress, this.#best);
    showStatus('');
    if (faster) flashBanner(`Faster! ${STATE_NAMES[state]} cat`);
    else if (this.#best > 0 && before.progress.score <= this.#best && score > this.#best) flashBanner('New best!');
  }

  #crash(score: number): void {
    playSound('crash');
    this.#enter('over', points(score), verdict(score, this.#best), 'run again');
    void this.#submit();
  }

  async #submit(): Promise<void> {
    const [ticket, { run, jumps }] = [this.#ticket, this.#play];
    this.#ticket = undefined;
    if (ticket === undefined || (run.progress.score === 0 && !run.hit)) return;
    this.#best = Math.max(this.#best, run.progress.score);
    showStatus('Sending your run…');
    const counted = await submitRun(ticket, jumps, run.tick);
    // Only a retry whose first answer was lost can find its run counted.
    const saved = !isRefusal(counted) || counted.refused === 'already-counted';
    // If the link is at fault, the run in hand would not count either.
    if (!saved) this.#supply.discard();
    showStatus(saved ? `${points(run.progress.score)} counted.` : `Not counted. ${plain(counted.message)}`);
  }
}

function verdict(score: number, best: number): string {
  if (score > best) return 'A new personal best!';
  if (score === 0) return 'Jump a little before the obstacle, so that you peak over it.';
  return score === best ? 'That equals your best.' : `${best - score} short of your best.`;
}

/** Refusals are written in Markdown. */
function plain(message: string): string {
  return message.replaceAll('`', '');
}
