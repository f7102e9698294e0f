import { element, showLabels } from './panels.js';
import { Session } from './session.js';
import { toggleSound } from './sound.js';
import './style.css';

document.fonts.add(new FontFace('Nunito', 'url(font.ttf)', { weight: '900', display: 'swap' }));
showLabels();

const pen = document.querySelector('canvas')?.getContext('2d', { alpha: false });
if (!pen) throw new Error('This browser has no canvas');
const session = new Session(pen);

const jump = (): void => session.jump(performance.now());
const reset = (): void => session.reset();
const quit = (): void => session.quit();
const sound = (): void => element('sound').setAttribute('aria-pressed', String(toggleSound()));

const KEYS = new Map(Object.entries({ ' ': jump, arrowup: jump, r: reset, escape: quit, m: sound }));

addEventListener('keydown', (event) => {
  // On a keyboard with no Latin letters, R and M are found by their place.
  const name = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
  const action = KEYS.get(name.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) action();
});

// A jump cannot wait for the finger to lift, so it takes the touch itself, anywhere but on another button.
for (const id of ['garden', 'jump']) element(id).addEventListener('pointerdown', jump);
element('jump').addEventListener('click', (event) => {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) jump();
});
for (const [id, action] of Object.entries({ reset, quit, sound })) element(id).addEventListener('click', action);

addEventListener('blur', () => session.pause());
document.addEventListener('visibilitychange', () => document.hidden && session.pause());
matchMedia('(orientation: portrait)').addEventListener('change', () => session.pause());
// A half turn changes no size.
screen.orientation?.addEventListener('change', () => session.pause());
addEventListener('pagehide', quit);
// A new link that is opened in this tab differs only in its fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());

requestAnimationFrame(function frame(now: number): void {
  session.drawFrame(now);
  requestAnimationFrame(frame);
});
