/** Why a move or a request was turned down. Refusals are values; only bugs and outages throw. */
export interface Refusal<Reason extends string = string> {
  /** A stable name for the cause, for programs and tests. */
  readonly refused: Reason;
  /** The cause and the way out, for a person. It may use Markdown, so a player's text goes through {@link quote}. */
  readonly message: string;
}

/** Makes a {@link Refusal}. */
export function refuse<Reason extends string>(reason: Reason, message: string): Refusal<Reason> {
  return { refused: reason, message };
}

/** Tells a {@link Refusal} from the result that was asked for. */
export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

const LONGEST_QUOTE = 40;

/** A player's text as a short code span, in which no ping, link or Markdown comes alive. */
export function quote(text: string): string {
  const characters = [...text.replaceAll('`', "'").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')];
  const shown = characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
  return `\`${shown || ' '}\``;
}
