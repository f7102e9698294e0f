import { useEffect, useState } from 'preact/hooks';
import type { Choice } from '../../src/playground/discord/commands.js';
import { OPTION } from '../../src/playground/discord/option-types.js';
import { type Line, valuesOf } from './command-line.js';
import { useView } from './view.js';

/** Milliseconds without a key before the bot is asked. */
const TYPING_PAUSE = 80;

/** The bot's autocomplete for the option being typed. */
export function useLiveChoices(line: Line): Choice[] {
  const { act, users, player, channel } = useView();
  const [answer, setAnswer] = useState<{ option: string; text: string; choices: Choice[] }>();
  const { usage, entries, text } = line;
  const last = entries.at(-1);
  const option = `${usage?.name} ${last?.option.name}`;
  useEffect(() => {
    if (!usage || !last?.option.autocomplete) return setAnswer(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const focused = last.option.name;
      const values = {
        ...valuesOf(
          entries.filter((entry) => entry.option.type !== OPTION.file),
          users,
        ),
        [focused]: last.text.trimStart(),
      };
      const { choices = [] } = await act({ kind: 'autocomplete', name: usage.name, values, focused });
      if (isCurrent) setAnswer({ option, text, choices });
    }, TYPING_PAUSE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, option, player.id, channel.id]);
  if (answer?.option !== option) return [];
  // Until the bot has caught up, offer nothing that would overwrite what was typed since.
  const typed = last?.text.trim().toLowerCase() ?? '';
  return answer.choices.filter(({ value }) => answer.text === text || String(value).toLowerCase().startsWith(typed));
}
