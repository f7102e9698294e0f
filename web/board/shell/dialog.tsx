import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** The label of the button that closes it. That has the focus, so a repeated key agrees to nothing. */
  readonly closing: string;
  readonly children: ComponentChildren;
  /** A button for the very bottom. Dialogs share their lower edge, so a double tap in a menu cannot reach it. */
  readonly last?: ComponentChildren;
  onClose(): void;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, closing, children, last, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet">
        <h2 id={id}>{title}</h2>
        {children}
        <button type="button" class="quiet" autofocus onClick={onClose}>
          {closing}
        </button>
        {last}
      </div>
    </dialog>
  );
}
