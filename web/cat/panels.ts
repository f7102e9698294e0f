import { LEVEL_POINTS, type Progress, TRAITS } from '../../src/games/cat/index.js';
import { STATE_NAMES, speedLabel } from '../../src/render/cat/words.js';

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

function write(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

export function showProgress(progress: Progress, best: number): void {
  const { height, points } = TRAITS[progress.state];
  write('state', `${STATE_NAMES[progress.state]} cat`);
  write('traits', `jumps ${height} · +${points} each`);
  write('speed', `Speed ${speedLabel(progress)}`);
  write('score', String(progress.score));
  write('best', `best ${Math.max(best, progress.score)}`);
  element('progress').setAttribute('value', String(progress.score % LEVEL_POINTS));
}

/** `action` finishes the sentence "Press Space to…". */
export function showCard(title: string, detail: string, action?: string): void {
  const press = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Press Space';
  write('title', title);
  write('detail', detail);
  write('prompt', action ? `${press} to ${action}` : '');
}

/** What became of the last run that was sent. */
export function showStatus(text: string): void {
  write('status', text);
}

export function flashBanner(text: string): void {
  write('banner', text);
  element('banner').animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.8, 1] }, 1500);
}
