import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Option } from '../../src/playground/discord/commands.js';
import type { Line, Suggestion } from './command-line.js';

interface Props {
  line: Line;
  suggestions: Suggestion[];
  active: number;
  onPick(line: string): void;
}

function rangeOf({ min_value, max_value }: Option): string {
  return min_value === undefined || max_value === undefined ? '' : ` (${min_value} to ${max_value})`;
}

/** The list above the message box, and a line about the command or option being typed. */
export function Picker({ line, suggestions, active, onPick }: Props): JSX.Element | null {
  const { usage, entries } = line;
  const option = entries.at(-1)?.option;
  useEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  if (!usage && suggestions.length === 0) return null;
  return (
    <div class="picker">
      <div id="suggestions" role="listbox" aria-label="Suggestions">
        {suggestions.map((suggestion, at) => (
          <button
            key={at}
            id={`suggestion-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onClick={() => onPick(suggestion.line)}
          >
            <b>{suggestion.label}</b> <small>{suggestion.detail}</small>
          </button>
        ))}
      </div>
      {usage && (
        <div class="hint">
          <b>{option?.name ?? `/${usage.name}`}</b>{' '}
          <small>{option ? option.description + rangeOf(option) : usage.description}</small>
        </div>
      )}
    </div>
  );
}
