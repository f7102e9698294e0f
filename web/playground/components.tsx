import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, Component, Menu } from '../../src/playground/discord/components.js';
import type { ShownFile } from '../../src/playground/page/protocol.js';
import { colorOf, Media } from './embed.js';
import { Link, Markdown } from './markdown.js';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** Sends a press or a choice, and resolves when the bot has answered. */
export type Use = (customId: string, choices?: string[]) => Promise<void>;

function ButtonView({ button, use }: { button: Button; use: Use }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const label = [button.emoji?.name, button.label].filter(Boolean).join(' ');
  const style = `button ${BUTTON_STYLES[button.style]}`;
  if (button.url && !button.disabled) {
    return (
      <Link url={button.url} class={`${style} outward`}>
        {label}
      </Link>
    );
  }
  async function press(): Promise<void> {
    if (busy) return;
    setBusy(true);
    await use(button.custom_id ?? '');
    setBusy(false);
  }
  return (
    <button
      type="button"
      class={style}
      disabled={button.disabled}
      aria-busy={busy}
      aria-disabled={busy}
      onClick={press}
    >
      {label}
    </button>
  );
}

export function MenuOptions({ menu }: { menu: Menu }): JSX.Element {
  return (
    <>
      {menu.max_values === 1 && (
        <option value="" hidden selected={!menu.options.some((option) => option.default)}>
          {menu.placeholder ?? 'Make a selection'}
        </option>
      )}
      {menu.options.map(({ value, emoji, label, description, default: isDefault }) => (
        <option key={value} value={value} selected={isDefault}>
          {[emoji?.name, label, description && `— ${description}`].filter(Boolean).join(' ')}
        </option>
      ))}
    </>
  );
}

/** A closed menu would take an arrow or a letter as a choice, so those keys open it instead. */
function openOnKey(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  if (event.ctrlKey || event.metaKey || !/^(Arrow.+|Page.+|Home|End|[^ /])$/u.test(event.key)) return;
  // A browser that cannot open it on request must keep its own keys.
  if (!('showPicker' in HTMLSelectElement.prototype)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

function MenuView({ menu, use }: { menu: Menu; use: Use }): JSX.Element {
  // A new key puts the menu back to what the message says, so the same option can be chosen again.
  const [uses, setUses] = useState(0);
  const multiple = menu.max_values > 1;
  async function send(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    await use(menu.custom_id, new FormData(event.currentTarget).getAll('choice').map(String));
    setUses((count) => count + 1);
  }
  return (
    <form key={uses + JSON.stringify(menu)} class="menu" onSubmit={send}>
      <select
        name="choice"
        aria-label={menu.placeholder ?? 'Make a selection'}
        disabled={menu.disabled}
        multiple={multiple}
        onKeyDown={multiple ? undefined : openOnKey}
        onChange={(event) => multiple || event.currentTarget.form?.requestSubmit()}
      >
        <MenuOptions menu={menu} />
      </select>
      {multiple && (
        <button type="submit" class="button secondary" disabled={menu.disabled}>
          Choose
        </button>
      )}
    </form>
  );
}

export function ComponentView(props: { component: Component; files: ShownFile[]; use: Use }): JSX.Element {
  const { component, files, use } = props;
  const inner = (parts: Component[]): JSX.Element[] =>
    parts.map((part, at) => <ComponentView key={at} {...props} component={part} />);
  switch (component.type) {
    case 1:
      return <div class="row">{inner(component.components)}</div>;
    case 2:
      return <ButtonView button={component} use={use} />;
    case 3:
      return <MenuView menu={component} use={use} />;
    case 9:
      return (
        <div class="embed-top">
          <div class="stack">{inner(component.components)}</div>
          {inner([component.accessory])}
        </div>
      );
    case 10:
      return <Markdown text={component.content} />;
    case 11:
      return (
        <div class="thumbnail">
          <Media url={component.media.url} files={files} />
        </div>
      );
    case 12:
      return (
        <div class="row">
          {component.items.map(({ media }) => (
            <Media key={media.url} url={media.url} files={files} />
          ))}
        </div>
      );
    case 13:
      return <Media url={component.file.url} files={files} />;
    case 14:
      return <hr />;
    case 17:
      return (
        <div class="embed" style={{ borderLeftColor: colorOf(component.accent_color) }}>
          {inner(component.components)}
        </div>
      );
  }
}
