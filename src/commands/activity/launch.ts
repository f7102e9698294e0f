import type { Target } from '../../activity/protocol.js';
import { words } from '../../games/activity-words.js';
import { refuse } from '../../games/refusal.js';
import { type Button, button, controlId } from '../../render/controls.js';
import { ANSWERED, type Call, type Caller, type Handled } from '../call.js';
import type { Action } from '../command.js';

const NOT_SET_UP = refuse('no-activity', words.notSetUp);
const NOT_LAUNCHED = refuse('not-launched', words.notLaunched);

/** The button that goes beside a private link, if there is an Activity. The bot cannot tell whom Discord lets open it. */
export function launchButtons({ services, t }: Caller, { page, mode, id = '' }: Target): Button[] {
  return services.site?.launches ? [button(controlId(page, 'launch', mode, id), t(words.button))] : [];
}

/** Opens the Activity for the caller. The App Launcher asks for no target. */
export async function launch(call: Call, target?: Target): Handled {
  const launches = call.services.site?.launches;
  if (!launches) return NOT_SET_UP;
  const launched = await call.launch?.();
  if (!launched) return NOT_LAUNCHED;
  if (launched.instance) launches.note(launched.instance, call.user, target);
  return ANSWERED;
}

/** The action `launch` of the command that a page is named after, which answers {@link launchButtons}. */
export function launchAction(page: string): Action {
  return (call) => launch(call, { page, mode: call.args[0] ?? '', id: call.args[1] || undefined });
}
