import { LEVEL_POINTS, type Progress, TRAITS } from '../../src/games/cat/index.js';
import { words } from '../../src/games/cat/words.js';
import { ENGLISH, type Language } from '../../src/games/words.js';
import { speedFigure } from '../../src/render/cat/sentences.js';
import { fetchLanguage } from '../language.js';

/** The page's language, which is English until the server has named the player's. */
export let t: Language = ENGLISH;

/** What a jump does while a card is shown. */
export type CardAction = 'run' | 'runAgain' | 'goOn' | 'tryAgain';

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

function write(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/** Fills in the words that index.html leaves out. */
export function showLabels(): void {
  document.documentElement.lang = t.tag;
  document.title = t(words.page.title);
  element('garden').setAttribute('aria-label', t(words.page.garden));
  element('progress').setAttribute('aria-label', t(words.page.progress));
  write('state', t(words.title));
  write('space', t(words.page.keyboard.space));
  write('escape', t(words.page.keyboard.escape));
  write('jump-label', t(words.page.button.jump));
  write('reset-label', t(words.button.reset));
  write('quit-label', t(words.button.quit));
  write('sound-label', t(words.page.button.sound));
}

export async function setLanguage(locale: string): Promise<void> {
  if (locale === t.tag) return;
  t = await fetchLanguage(locale);
  showLabels();
}

export function showProgress(progress: Progress): void {
  const { height, points } = TRAITS[progress.state];
  write('state', t(words.cat[progress.state]));
  write('traits', t(words.page.traits, { height, points }));
  write('speed', t(words.speed, { speed: speedFigure(progress, t) }));
  write('score', String(progress.score));
  element('progress').setAttribute('value', String(progress.score % LEVEL_POINTS));
}

export function showBest(best: number): void {
  write('best', t(words.page.best, { best }));
}

export function showDetail(detail: string): void {
  write('detail', detail);
}

export function showCard(title: string, detail: string, action?: CardAction): void {
  write('title', title);
  showDetail(detail);
  if (!action) write('prompt', '');
  else if (matchMedia('(pointer: coarse)').matches) write('prompt', t(words.page.tap, { action }));
  else write('prompt', t(words.page.press, { action }));
}

/** What became of the last runs that were sent. */
export function showStatus(lines: readonly string[]): void {
  write('status', lines.join('\n'));
}

export function flashBanner(text: string): void {
  write('banner', text);
  element('banner').animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.8, 1] }, 1500);
}
