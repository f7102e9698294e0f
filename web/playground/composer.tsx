import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Usage } from '../../src/playground/driver/command-input.js';
import { isUnfinished, type Line, readLine, type Suggestion, suggest, valuesOf } from './command-line.js';
import { fetchCommands, UNREACHABLE } from './connection.js';
import { type ChosenFile, FileChoice, withFile } from './file-choice.js';
import { useLiveChoices } from './live-choices.js';
import { Picker } from './picker.js';
import { useView } from './view.js';

function whyNotSent({ text, usage, stray }: Line): string | undefined {
  if (!text.startsWith('/')) return 'The bot reads no chat. Type / to see its commands.';
  if (!usage) return `There is no command ${text.trim()} here. Type / to see them all.`;
  return stray ? `"${stray}" is not an option. Write each option as name:value.` : undefined;
}

interface Props {
  text: string;
  usages: Usage[];
  onText(text: string): void;
  onSend(): void;
}

export function Composer({ text, usages, onText, onSend }: Props): JSX.Element {
  const { act, users, player, channel } = useView();
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef('');
  const file = useRef<ChosenFile | undefined>(undefined);
  const [active, setActive] = useState(-1);
  const [hidden, setHidden] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState(0);
  const line = readLine(text, usages);
  const live = useLiveChoices(line);
  const suggestions = hidden ? [] : suggest(line, usages, users, live);

  useLayoutEffect(() => {
    setActive(-1);
    setHidden(false);
    if (text) input.current?.focus();
  }, [text]);

  useEffect(() => setProblem(undefined), [player.id, channel.id]);

  // A slash starts a command wherever the focus is, such as on the button just pressed.
  useLayoutEffect(() => {
    function focusOnSlash({ key }: KeyboardEvent): void {
      if (key === '/' && !document.querySelector('dialog')) input.current?.focus();
    }
    document.addEventListener('keydown', focusOnSlash);
    return () => document.removeEventListener('keydown', focusOnSlash);
  }, []);

  function edit(next: string): void {
    setProblem(undefined);
    onText(next);
  }

  function attach(chosen: ChosenFile, next: string): void {
    file.current = chosen;
    edit(next);
  }

  async function send(): Promise<void> {
    if (!text.trim()) return;
    lastSent.current = text;
    edit('');
    // The picker's list may still be on its way, or be another player's.
    const offered = await fetchCommands(player, channel);
    const sent = readLine(text, offered ?? []);
    let refusal = offered ? whyNotSent(sent) : UNREACHABLE;
    if (sent.usage && !refusal) {
      onSend();
      setSending((count) => count + 1);
      const values = withFile(valuesOf(sent.entries, users), sent, file.current);
      const result = await act({ kind: 'command', name: sent.usage.name, values });
      setSending((count) => count - 1);
      refusal = result.refusal ?? result.failure;
    }
    if (refusal && !input.current?.value) onText(text);
    setProblem(refusal);
  }

  async function launch(): Promise<void> {
    const { refusal, failure } = await act({ kind: 'launch' });
    setProblem(refusal ?? failure);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const count = suggestions.length;
    const takesFirst = (key === 'Tab' && !shiftKey) || isUnfinished(line);
    const chosen: Suggestion | undefined = suggestions[active] ?? (takesFirst ? suggestions[0] : undefined);
    if (isComposing) return;
    if (key === 'ArrowDown' && count) setActive((active + 1) % count);
    else if (key === 'ArrowUp' && count) setActive((Math.max(active, 0) + count - 1) % count);
    else if (key === 'ArrowUp' && !text) edit(lastSent.current);
    else if (key === 'Escape') setHidden(true);
    else if ((key === 'Enter' || (key === 'Tab' && !shiftKey)) && chosen) edit(chosen.line);
    else if (key === 'Enter') void send();
    else return;
    event.preventDefault();
  }

  return (
    <footer class="composer">
      {!hidden && <Picker line={line} suggestions={suggestions} active={active} onPick={edit} />}
      <FileChoice line={line} onChoose={attach} />
      {problem && (
        <div class="problem" role="alert">
          {problem}
        </div>
      )}
      {sending > 0 && <small class="waiting">Sending command…</small>}
      <div class="box">
        <button type="button" class="slash" aria-label="Commands" onClick={() => edit(text === '/' ? '' : '/')}>
          /
        </button>
        <input
          ref={input}
          value={text}
          role="combobox"
          aria-label="Message"
          aria-controls="suggestions"
          aria-expanded={suggestions.length > 0}
          aria-activedescendant={active < 0 ? undefined : `suggestion-${active}`}
          placeholder={`Type / to play as ${player.name}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => edit(event.currentTarget.value.trimStart())}
          onKeyDown={onKeyDown}
        />
        <button type="button" class="slash" aria-label="App Launcher" title="App Launcher" onClick={launch}>
          ▶
        </button>
        <button type="button" class="button primary" disabled={!text} onClick={send}>
          Send
        </button>
      </div>
    </footer>
  );
}
