import type { JSX } from 'preact';
import { OPTION } from '../../src/playground/discord/option-types.js';
import type { PageValues } from '../../src/playground/page/protocol.js';
import type { Line } from './command-line.js';

export type ChosenFile = Extract<PageValues[string], { base64: string }>;

function read(file: File): Promise<ChosenFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The line's values, with the chosen file in place of its name. */
export function withFile(values: PageValues, { entries }: Line, file: ChosenFile | undefined): PageValues {
  const entry = entries.find(({ option, text }) => option.type === OPTION.file && text.trim() === file?.name);
  return entry && file ? { ...values, [entry.option.name]: file } : values;
}

/** Offers the computer's files while a file option is being typed. */
export function FileChoice({
  line,
  onChoose,
}: {
  line: Line;
  onChoose(file: ChosenFile, line: string): void;
}): JSX.Element | null {
  const last = line.entries.at(-1);
  if (last?.option.type !== OPTION.file || last.text.trim()) return null;
  async function choose([file]: Iterable<File>): Promise<void> {
    if (file) onChoose(await read(file), `${line.text}${file.name} `);
  }
  return <input type="file" aria-label="File" onChange={(event) => choose(event.currentTarget.files ?? [])} />;
}
