import { words } from '../../games/common-words.js';
import { refuse } from '../../games/refusal.js';
import { codeBlock } from '../../render/text.js';
import type { Call, Handled } from '../call.js';

const LONGEST_DESCRIPTION = 4096;

/** Gives the caller game records as a file or, where there may be none, as text if they fit. */
export async function sendRecords(call: Call, content: string, name: string, records: readonly object[]): Handled {
  const lines = records.map((record) => JSON.stringify(record));
  const description = codeBlock(lines);
  const withoutFiles = description.length <= LONGEST_DESCRIPTION ? { content, embeds: [{ description }] } : undefined;
  const files = [{ name: `${name}.jsonl`, data: Buffer.from(`${lines.join('\n')}\n`) }];
  if (call.canAttach) return call.tell({ content, withoutFiles, files });
  return withoutFiles ? call.tell(withoutFiles) : refuse('cannot-attach', words.duel.refusal.cannotAttach);
}
