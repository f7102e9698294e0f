import type { JSX } from 'preact';
import type { Player } from '../../src/playground/world.js';
import { useView } from './view.js';

const COLORS = ['#c2437f', '#2c7fc4', '#26875a', '#b5621d', '#7d5bd0'];

export function Avatar({ of }: { of: Player }): JSX.Element {
  const background = COLORS[useView().users.findIndex(({ id }) => id === of.id)];
  return (
    <span class={of.bot ? 'avatar bot' : 'avatar'} style={{ background }} aria-hidden="true">
      {of.name.slice(0, of.bot ? 1 : 2)}
    </span>
  );
}
