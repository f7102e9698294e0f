import type { JSX } from 'preact';
import type { Embed } from '../../src/playground/discord/message-rules.js';
import type { ShownFile } from '../../src/playground/page/protocol.js';
import { Link, Markdown } from './markdown.js';
import { Time } from './time.js';
import { useView } from './view.js';

export function urlOf(file: ShownFile): string {
  return `attachment://${file.name}`;
}

export function colorOf(color: number | null | undefined): string | undefined {
  return typeof color === 'number' ? `#${color.toString(16).padStart(6, '0')}` : undefined;
}

export function FileView({ file }: { file: ShownFile }): JSX.Element {
  const { openPicture } = useView();
  if (file.isPicture) {
    return (
      <button type="button" class="picture" onClick={() => openPicture(file)}>
        <img src={file.url} alt={file.alt ?? file.name} />
      </button>
    );
  }
  return (
    <div class="file">
      <a class="link" href={file.url} download={file.name}>
        {file.name}
      </a>
      <small>{file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`}</small>
    </div>
  );
}

/** A picture from elsewhere is only linked to, since the page loads nothing from elsewhere. */
export function Media({ url, files }: { url: string; files: ShownFile[] }): JSX.Element {
  const file = files.findLast((candidate) => urlOf(candidate) === url);
  if (file) return <FileView file={file} />;
  return /^https?:/.test(url) ? <Link url={url}>{url}</Link> : <span>{url}</span>;
}

export function EmbedView({ embed, files }: { embed: Embed; files: ShownFile[] }): JSX.Element {
  const { author, url, description, fields, image, thumbnail, footer, timestamp } = embed;
  const title = embed.title && <Markdown text={embed.title} inline />;
  return (
    <div class={image ? 'embed with-picture' : 'embed'} style={{ borderLeftColor: colorOf(embed.color) }}>
      <div class="embed-top">
        <div class="stack">
          {author && <b class="embed-author">{author.name}</b>}
          {title && <div class="embed-title">{url ? <Link url={url}>{title}</Link> : title}</div>}
          {description && <Markdown text={description} />}
          {fields && (
            <div class="fields">
              {fields.map((field, at) => (
                <div key={at} class={field.inline ? 'field inline' : 'field'}>
                  <b>
                    <Markdown text={field.name} inline />
                  </b>
                  <Markdown text={field.value} />
                </div>
              ))}
            </div>
          )}
        </div>
        {thumbnail && (
          <div class="thumbnail">
            <Media url={thumbnail.url} files={files} />
          </div>
        )}
      </div>
      {image && <Media url={image.url} files={files} />}
      {(footer || timestamp) && (
        <div class="embed-footer">
          {footer?.text} {timestamp && <Time at={Date.parse(timestamp)} format="f" />}
        </div>
      )}
    </div>
  );
}
