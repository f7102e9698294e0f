/** Display names by user id, kept for the life of a game. */
export type Names = Readonly<Record<string, string>>;

export const MEDALS = ['🥇', '🥈', '🥉'];

// Besides Markdown: what starts a mention, a link, an invite, an emoji, a heading or a list.
const MARKUP = /[\\*_~`|<>[\]@:#/-]/g;

/** A player's text, shown as typed: no Markdown, mention or link in it comes alive. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '').replace(MARKUP, '\\$&');
}

/** Whether a name shows anything at all. Some fillers count as letters, and the blank of Braille as a symbol. */
export function isVisible(name: string): boolean {
  return /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name);
}

/** Discord shows the user's current name. It notifies them only if the message's `ping` says so. */
export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** A phone shows a mention in an embed as a number until it has met that user, so a name we know is better. */
export function nameOf(names: Names, userId: string): string {
  const name = names[userId];
  return name && isVisible(name) ? `**${plain(name)}**` : mention(userId);
}

/** Monospace text. Lines of up to 30 columns fit a phone. */
export function codeBlock(lines: readonly string[]): string {
  // A zero-width space keeps a player's backticks from closing the block.
  return `\`\`\`\n${lines.join('\n').replace(/`(?=`)/g, '`\u200b')}\n\`\`\``;
}
