import { type Args, ENGLISH, type Phrase, phrase } from './words.js';

/** Why a move or a request was turned down. Refusals are values; only bugs and outages throw. */
export interface Refusal<Reason extends string = string> {
  /** A stable name for the cause, for programs and tests. */
  readonly refused: Reason;
  /** The cause and the way out, in English. It may use Markdown, so a player's text goes through {@link quote}. */
  readonly message: string;
  /** The same, as a key with arguments. */
  readonly phrase?: Phrase;
}

/** Makes a {@link Refusal}. Its `message` is worked out when it is read, as rules refuse far more than they show. */
export function refuse<Reason extends string>(reason: Reason, words: Phrase, args?: Args): Refusal<Reason> {
  const said = args ? phrase(words, args) : words;
  return {
    refused: reason,
    phrase: said,
    get message() {
      return ENGLISH(said);
    },
  };
}

/** What a refusal says, for any language. */
export function phraseOf(refusal: Refusal): Phrase {
  return refusal.phrase ?? { key: '', english: '{message}', args: { message: refusal.message } };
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
