// What Discord would show, on the page: a game with no board of its own, and private notes such as a hint.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Control, Panel } from '../../../src/games/duel/protocol.js';
import { words } from '../words.js';
import { Dialog } from './dialog.js';
import { Layout } from './layout.js';
import { useSession } from './session.js';

interface ControlProps {
  readonly control: Control;
  readonly isOff: boolean;
  readonly values: readonly string[] | undefined;
}

function PanelControl({ control, isOff, values }: ControlProps): JSX.Element {
  const { send, isBusy } = useSession();
  const { id, label, look, options } = control;
  const isDisabled = isOff || isBusy || control.isDisabled;
  const press = (given: readonly string[] | undefined): unknown =>
    isDisabled || send({ kind: 'press', id, values: given });
  if (!options) {
    return (
      <button type="button" class={look} aria-disabled={isDisabled} onClick={() => press(values)}>
        {label}
      </button>
    );
  }
  return (
    <select aria-label={label} disabled={isDisabled} value="" onChange={(event) => press([event.currentTarget.value])}>
      <option value="" disabled>
        {label}
      </option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** Rows and controls are kept by their place: ids change with every move, and the focus must outlast that. */
function Controls({ panel, isOff }: { readonly panel: Panel; readonly isOff: boolean }): JSX.Element {
  const { fields, rows } = panel;
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const values = fields?.map(({ label, value }) => typed[label] ?? value);
  return (
    <>
      {fields?.map(({ label }, index) => (
        <label key={label}>
          {label}
          <input
            value={values?.[index]}
            onInput={(event) => setTyped({ ...typed, [label]: event.currentTarget.value })}
          />
        </label>
      ))}
      {rows.map((row, place) => (
        <div key={place} class="buttons">
          {row.map((control, index) => (
            <PanelControl key={index} {...{ control, isOff, values }} />
          ))}
        </div>
      ))}
    </>
  );
}

export function PlainBoard(): JSX.Element | null {
  const { snapshot, side, isAway, announce } = useSession();
  const { panel, turn } = snapshot;
  useEffect(() => {
    if (panel?.notes) announce(panel.notes);
  }, [panel?.notes]);
  if (!panel) return null;
  const { picture, text, notes } = panel;
  return (
    <Layout
      stage={picture ? <img src={picture.url} alt={picture.alt} /> : <pre>{text}</pre>}
      panel={
        <div class="plain-panel">
          {notes && <p class="card">{notes}</p>}
          {side && <Controls panel={panel} isOff={isAway || (turn !== undefined && turn !== side)} />}
        </div>
      }
    />
  );
}

export function Notes({ notes, onClose }: { readonly notes: readonly Panel[]; onClose(): void }): JSX.Element {
  const { snapshot, isAway, t } = useSession();
  return (
    <Dialog title={snapshot.title} closing={t(words.menu.close)} onClose={onClose}>
      {notes.map((note) => (
        <div key={note.text} class="note">
          {note.picture && <img src={note.picture.url} alt={note.picture.alt} />}
          <p>{note.text}</p>
          <Controls panel={note} isOff={isAway} />
        </div>
      ))}
    </Dialog>
  );
}
