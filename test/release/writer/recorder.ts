import { buttonsOf, CHANNELS, menusOf, PLAYERS } from '../../../src/playground/index.js';

const nameIn = (world: object, { id }) => Object.keys(world).find((name) => world[name].id === id);
const placeOf = (channel, player) => ({
  channel: nameIn(CHANNELS, channel) ?? channel.name,
  player: nameIn(PLAYERS, player),
});

/** The first live button with this action, or else the first menu. */
export function controlOf(message, action: string) {
  const isIt = ({ custom_id: id, disabled }) => id?.split(':')[1] === action && !disabled;
  const control = buttonsOf(message).find(isIt) ?? menusOf(message).find(isIt);
  if (!control) throw new Error(`No control does "${action}" in ${JSON.stringify(message.components)}`);
  return { id: control.custom_id, value: control.options?.[0].value };
}

export const press = (actor, message, action: string) => actor.press(message, controlOf(message, action).id);

/** Notes what players could still use at the upgrade. */
export class Recorder {
  controls = [];

  /** `more` can name another control or `value`, a `next` command, or `playsOn`: a move to make after a restore. */
  keep(board: string, message, { player }, actions: string[], more = {}) {
    const place = { board, ...placeOf(message.channel, player), isPrivate: message.private };
    for (const action of actions) this.controls.push({ ...place, ...controlOf(message, action), ...more });
  }

  /** A control that would take many more games, players or minutes to bring about. */
  keepId(board: string, { player, channel }, id: string, isPrivate = true) {
    this.controls.push({ board, ...placeOf(channel, player), isPrivate, id });
  }

  keepForm(board: string, form, { player, channel }, text: string) {
    const fields = { [form.components[0].component.custom_id]: text };
    this.controls.push({
      board,
      ...placeOf(channel, player),
      isPrivate: form.source?.private,
      id: form.custom_id,
      fields,
    });
  }
}
