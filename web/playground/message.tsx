import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShownMessage } from '../../src/playground/page/protocol.js';
import { Avatar } from './avatar.js';
import { ComponentView } from './components.js';
import { EmbedView, FileView, urlOf } from './embed.js';
import { Markdown } from './markdown.js';
import { Time } from './time.js';
import { useView } from './view.js';

export function isPinged(message: ShownMessage, playerId: string): boolean {
  return message.pings.some((ping) => ping === playerId || ping.startsWith('@'));
}

export function MessageView({ message }: { message: ShownMessage }): JSX.Element {
  const { player, bot, users, act } = useView();
  const [problem, setProblem] = useState<string>();
  const { id, content, embeds, components, files, pings } = message;
  const layout = JSON.stringify([embeds, components]);
  const looseFiles = files.filter((file) => !layout.includes(`"${urlOf(file)}"`));
  const remove = (): unknown => act({ kind: 'delete', id });

  async function use(customId: string, choices?: string[]): Promise<void> {
    setProblem(undefined);
    const { refusal, failure } = await act(
      choices ? { kind: 'select', id, customId, choices } : { kind: 'press', id, customId },
    );
    setProblem(failure ? `This interaction failed. ${failure}` : refusal);
  }

  return (
    <article id={id} class="message" data-private={message.private} data-pinged={isPinged(message, player.id)}>
      {message.command && (
        <div class="cause">
          <Avatar of={message.player} /> <b>{message.player.name}</b> used{' '}
          <span class="mention">/{message.command}</span>
        </div>
      )}
      <Avatar of={bot} />
      <div class="stack">
        <header>
          <b>{bot.name}</b> <span class="tag">APP</span> <Time at={message.postedAt} format="t" />
          {message.editedAt && <small>(edited)</small>}
          {!message.private && (
            <button type="button" class="delete" onClick={remove}>
              Delete
            </button>
          )}
        </header>
        {message.thinking && <div class="waiting">{bot.name} is thinking…</div>}
        {content && <Markdown text={content} />}
        {looseFiles.map((file) => (
          <FileView key={file.name} file={file} />
        ))}
        {embeds.map((embed, at) => (
          <EmbedView key={at} embed={embed} files={files} />
        ))}
        {components.map((component, at) => (
          <ComponentView key={at} component={component} files={files} use={use} />
        ))}
        {pings.length > 0 && (
          <small class="pinged">
            Pinged {pings.map((ping) => users.find((user) => user.id === ping)?.name ?? ping).join(', ')}
          </small>
        )}
        {problem && (
          <div class="problem" role="alert">
            {problem}
          </div>
        )}
        {message.private && (
          <small>
            Only you can see this •{' '}
            <button type="button" class="link" onClick={remove}>
              Dismiss message
            </button>
          </small>
        )}
      </div>
    </article>
  );
}
