// The catalogue writes energy as an emoji, which the page's font lacks and screen readers call "high voltage".
import type { ComponentChildren, JSX } from 'preact';
import type { Language } from '../../../src/games/words.js';
import { Bolt, Icon } from './shapes.js';
import { touchWords } from './words.js';

const BOLT = '⚡';

export function spoken(text: string, t: Language): string {
  return text
    .replaceAll('**', '')
    .replace(/ ?⚡/g, ` ${t(touchWords.energy)}`)
    .replaceAll(' · ', ', ');
}

/** A message with its bold parts, and with the pictures' bolt. */
export function Text({ text, t }: { readonly text: string; readonly t: Language }): JSX.Element {
  const bolt = (
    <Icon label={t(touchWords.energy)}>
      <Bolt radius={11} />
    </Icon>
  );
  const drawn = (part: string): ComponentChildren => part.split(/(⚡)/).map((piece) => (piece === BOLT ? bolt : piece));
  return (
    <span class="psy-text">
      {text.split('**').map((part, index) => (index % 2 ? <b key={index}>{drawn(part)}</b> : drawn(part)))}
    </span>
  );
}
