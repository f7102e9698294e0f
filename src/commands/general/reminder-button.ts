import { words } from '../../games/common-words.js';
import { setReminders } from '../../tables/reminders.js';
import type { Handlers } from '../command.js';

/** The button under a reminder. It belongs to no slash command, since a host may own that command's name. */
export const reminderControls: Handlers = {
  name: 'parlor',
  routes: {},
  actions: {
    async quiet(call) {
      await setReminders(call.services, call.place.scope, call.user.id, false);
      return call.tell(call.t(words.games.stopped));
    },
  },
};
