// What each side has off the board.
import type { JSX } from 'preact';
import { COLORS } from '../../../src/games/psynthesis/game.js';
import type { GameView, PlayerView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import { AddButton, type Planning } from './offer-button.js';
import { choiceOf } from './plan.js';
import { Bolt, Icon, PieceShape, Star } from './shapes.js';
import { Text } from './text.js';
import { touchWords, words } from './words.js';

const { supply } = touchWords;

export function Holdings({ player, t }: { readonly player: PlayerView; readonly t: Language }): JSX.Element {
  const { points, energy } = player;
  return (
    <span class="psy-holdings" role="img" aria-label={t(touchWords.holdings, { points, energy })}>
      <span>
        <Icon>
          <Star radius={12} />
        </Icon>
        {points}
      </span>
      <span class="psy-gold">
        <Icon>
          <Bolt radius={12} />
        </Icon>
        {energy}
      </span>
    </span>
  );
}

export function Supplies({ view, t }: { readonly view: GameView; readonly t: Language }): JSX.Element {
  /** As in the pictures, a row's name stands between Red's figures and Blue's. */
  const row = (
    name: string,
    kind: string,
    figuresOf: (player: PlayerView) => readonly (number | undefined)[],
  ): JSX.Element => {
    const [red, blue] = COLORS.map((color) =>
      figuresOf(view.players[color]).map((figure, size) => (
        <td key={size} class={figure ? undefined : 'muted'}>
          {figure ?? '–'}
        </td>
      )),
    );
    return (
      <tr class={kind}>
        {red}
        <th scope="row">{name}</th>
        {blue}
      </tr>
    );
  };
  const [red, blue] = COLORS.map((owner) =>
    view.players[owner].active.map((_, size) => (
      <th key={size} scope="col">
        <Icon label={t(supply.column, { owner, size })}>
          <PieceShape piece={{ owner, size }} radius={10} />
        </Icon>
      </th>
    )),
  );
  return (
    <table class="psy-supplies" aria-label={t(supply.title)}>
      <tbody>
        <tr class="muted">
          {red}
          <th scope="row">{t(words.picture.size)}</th>
          {blue}
        </tr>
        {row(t(words.picture.active), '', ({ active }) => active)}
        {row(t(words.picture.passive), 'muted', ({ passive }) => passive)}
        {row(t(words.picture.price), 'psy-gold', ({ prices }) => prices)}
      </tbody>
    </table>
  );
}

export function Activations({ planning, t }: { readonly planning: Planning; readonly t: Language }): JSX.Element {
  const { plan } = planning;
  const choices = plan.game.players[plan.game.turn].active.map((_, size) => choiceOf(plan, { kind: 'activate', size }));
  const unavailable = choices.flatMap(({ offer, fault }) => (!offer && fault ? t(fault) : []));
  return (
    <details class="card psy-activations">
      <summary>{t(supply.activate)}</summary>
      <div class="psy-card">
        <div class="buttons">
          {choices.map(
            ({ offer, fault }, size) =>
              offer && <AddButton key={size} planning={planning} offer={offer} isAllowed={!fault} t={t} />,
          )}
        </div>
        <p class="muted">
          <Text text={[t(supply.about), ...unavailable].join(' ')} t={t} />
        </p>
      </div>
    </details>
  );
}
