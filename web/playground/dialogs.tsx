import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field } from '../../src/playground/discord/components.js';
import type { ShownFile, ShownForm } from '../../src/playground/page/protocol.js';
import type { Player } from '../../src/playground/world.js';
import { MenuOptions } from './components.js';
import { Markdown } from './markdown.js';
import { useView } from './view.js';

function Dialog(props: { label: string; class: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={props.class} aria-label={props.label} onClose={props.onClose}>
      {props.children}
    </dialog>
  );
}

export function PictureDialog({ file, onClose }: { file: ShownFile; onClose(): void }): JSX.Element {
  return (
    <Dialog label={file.name} class="lightbox" onClose={onClose}>
      <button type="button" title="Close" onClick={onClose}>
        <img src={file.url} alt={file.alt ?? file.name} />
      </button>
      <a class="link" href={file.url} target="_blank" rel="noreferrer">
        Open at full size
      </a>
    </Dialog>
  );
}

export function ConsentDialog(props: { bot: Player; player: Player; onAnswer(agrees: boolean): void }): JSX.Element {
  const { bot, player, onAnswer } = props;
  const title = `${bot.name} wants to access your account`;
  return (
    <Dialog label={title} class="form" onClose={() => onAnswer(false)}>
      <form>
        <h2>{title}</h2>
        <div>It will learn the name and language of {player.name}. Discord asks this the first time.</div>
        <div class="row">
          <button type="button" class="button secondary" onClick={() => onAnswer(false)}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={() => onAnswer(true)}>
            Authorize
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Input({ component, id }: { component: Field['component']; id: string }): JSX.Element {
  const common = { id, name: component.custom_id, required: component.required !== false };
  if (component.type === 3) {
    return (
      <select {...common} multiple={component.max_values > 1}>
        <MenuOptions menu={component} />
      </select>
    );
  }
  const { placeholder, min_length: minLength, max_length: maxLength, value: defaultValue } = component;
  const text = { ...common, placeholder, minLength, maxLength, defaultValue, autocomplete: 'off' };
  return component.style === 2 ? <textarea {...text} rows={4} /> : <input {...text} />;
}

export function FormDialog({ form, onClose }: { form: ShownForm; onClose(): void }): JSX.Element {
  const { act } = useView();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const inputs = form.components.flatMap((part) => (part.type === 18 ? part.component : []));
    const entries = inputs.map(({ type, custom_id }) => [
      custom_id,
      type === 3 ? data.getAll(custom_id).filter(Boolean) : data.get(custom_id),
    ]);
    setBusy(true);
    const { refusal, failure } = await act({ kind: 'submit', id: form.id, entries: Object.fromEntries(entries) });
    setBusy(false);
    if (refusal || failure) setProblem(refusal ?? `Something went wrong. ${failure}`);
    else onClose();
  }

  return (
    <Dialog label={form.title} class="form" onClose={onClose}>
      <form onSubmit={submit}>
        <h2>{form.title}</h2>
        {form.components.map((part, at) =>
          part.type === 10 ? (
            <Markdown key={at} text={part.content} />
          ) : (
            <div key={at} class="stack">
              <label for={`field-${at}`}>{part.label}</label>
              {part.description && <small>{part.description}</small>}
              <Input id={`field-${at}`} component={part.component} />
            </div>
          ),
        )}
        {problem && (
          <div class="problem" role="alert">
            {problem}
          </div>
        )}
        <div class="row">
          <button type="button" class="button secondary" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={busy}>
            Submit
          </button>
        </div>
      </form>
    </Dialog>
  );
}
