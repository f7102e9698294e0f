// What counts as one letter, and as the same word. Nobody loses a life for a right guess, however their keyboard
// spells it, and no different word wins. The platform's collation decides, but for the exceptions here.
import { charactersOf } from '../lists/entries.js';
import { alphabetOf, scriptOf, scriptsOf } from './alphabets.js';
import { hangulAsKeys } from './hangul.js';

/** One place of a word: a character, as a reader would count them. */
export interface Glyph {
  /** In upper case, as the board shows it. */
  readonly shown: string;
  /** The guesses that reveal it: several for `œ` or `한`. What is not a letter has none, and shows from the start. */
  readonly letters: readonly string[];
}

export interface LetterRules {
  glyphsOf(text: string): Glyph[];
  /** The scripts of some letters. A guess in one that its word lacks is a slip of the keyboard. */
  scriptsOf(letters: readonly string[]): string[];
  isAnswer(typed: string, word: string): boolean;
  /** What tells one wrong answer from another. */
  spellingOf(typed: string): string;
}

/** A letter with its marks. Modifier letters (ʼ, ー) work as marks, and a few emoji (ℹ) are letters to Unicode. */
const MARKED_LETTER = /[^\P{L}\p{Lm}\p{Extended_Pictographic}][\p{M}\p{Lm}]*/gu;

/** One letter that keyboards spell in two ways, and that the collation keeps apart. */
const SAME: Readonly<Record<string, string>> = {
  ...{ ک: 'ك', ی: 'ي', ى: 'ي', ة: 'ه', ہ: 'ه', ٱ: 'ا' },
  // A madda or a hamza leaves the letter that carries it.
  ...{ '\u0653': '', '\u0654': '', '\u0655': '' },
  ...{ เเ: 'แ', '\u093c': '' },
};
const VARIANT = new RegExp(Object.keys(SAME).join('|'), 'gu');
/** They are two letters, but for `æ` where the language's collation makes it one. */
const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss' };
/** How a whole answer is spelt without these letters, by language. Leaving their marks off makes another word. */
const SPELT_OUT: Readonly<Record<string, Readonly<Record<string, string>>>> = { de: { ä: 'ae', ö: 'oe', ü: 'ue' } };
/** People type these scripts with or without their accents. In any other, and in Vietnamese, marks make the word. */
const OPTIONAL_MARKS = ['Latn', 'Grek', 'Cyrl', 'Hebr', 'Arab', 'Syrc'];
const TONAL = ['Latn vi'];

/** Vietnamese keyboards put the tone of oa, oe and uy on either vowel: `hòa` is `hoà`. */
const EARLY_TONE = /(?<=o)([\u0300\u0301\u0303\u0309\u0323])([ae])|(?<=u)([\u0300\u0301\u0303\u0309\u0323])(y)/giu;

const KATAKANA_TO_HIRAGANA = -0x60;

/** The letters of a text, each with its marks, in the one form that stands for all the ways to type it. */
function markedLettersOf(text: string): string[] {
  // The rest goes first, or ™ would turn into letters.
  const letters = (text.match(MARKED_LETTER) ?? []).join('').normalize('NFKD');
  const folded = hangulAsKeys(letters)
    .replace(/\p{Variation_Selector}/gu, '')
    .replace(VARIANT, (variant) => SAME[variant] ?? variant)
    .replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
  return folded.normalize('NFC').match(MARKED_LETTER) ?? [];
}

const withLateTones = (text: string): string =>
  markedLettersOf(text).join('').normalize('NFD').replace(EARLY_TONE, '$2$1$4$3');

const numbersIn = (text: string): string => (text.match(/\p{N}/gu) ?? []).join('');

class CollatedLetters implements LetterRules {
  readonly #language: string;
  readonly #collator: Intl.Collator;
  /** Nearly every move is about these. */
  readonly #ascii: readonly Glyph[];
  readonly scriptsOf = scriptsOf;

  constructor(language: string) {
    this.#language = language;
    // A language that the platform lacks must not get the host's collation.
    this.#collator = new Intl.Collator([language, 'en'], { sensitivity: 'base' });
    this.#ascii = Array.from({ length: 128 }, (_, code) => this.#glyphOf(String.fromCharCode(code)));
  }

  glyphsOf(text: string): Glyph[] {
    return charactersOf(text).map(
      (character) => (character.length === 1 && this.#ascii[character.charCodeAt(0)]) || this.#glyphOf(character),
    );
  }

  /**
   * Numbers may be left out, and so may accents where they are optional, by the guesser or by whoever wrote the word.
   * An accent that has moved makes another word.
   */
  isAnswer(typed: string, word: string): boolean {
    const [tried, wanted] = [this.#spelt(typed), this.#spelt(word)];
    const numbers = numbersIn(typed);
    const spells = (plainer: string[], fuller: string[]): boolean =>
      plainer.every((marked, at) => this.#spells(marked, fuller[at] ?? ''));
    return (
      (numbers === '' || numbersIn(word) === '' || this.#isSame(numbers, numbersIn(word))) &&
      tried.length === wanted.length &&
      (spells(tried, wanted) || spells(wanted, tried))
    );
  }

  spellingOf(typed: string): string {
    return this.#capital(this.#spelt(typed).join('')) + numbersIn(typed);
  }

  #isSame(a: string, b: string): boolean {
    return this.#collator.compare(a, b) === 0;
  }

  #capital(text: string): string {
    // Greek's own rule would drop the accents.
    return (this.#language === 'el' ? text.toUpperCase() : text.toLocaleUpperCase(this.#language)).normalize('NFC');
  }

  #glyphOf(character: string): Glyph {
    const letters = this.#expanded(character).map((marked) => this.#letterOf(marked));
    const capital = character === 'ß' ? 'ẞ' : this.#capital(character);
    return { shown: letters.length > 0 && charactersOf(capital).length === 1 ? capital : character, letters };
  }

  #expanded(text: string): string[] {
    return markedLettersOf(text).flatMap((marked) => {
      const [bare = ''] = marked.toLowerCase().normalize('NFD');
      const pair = LIGATURES[bare];
      return pair && (bare !== 'æ' || this.#isSame(bare, pair)) ? [...pair] : marked;
    });
  }

  #spelt(text: string): string[] {
    return this.#expanded(this.#language === 'vi' ? withLateTones(text) : text).flatMap((marked) => {
      const pair = SPELT_OUT[this.#language]?.[marked.toLowerCase()];
      return pair ? [...pair] : marked;
    });
  }

  /** The letter of the alphabet that this is a form of, or else itself without the marks that make no difference. */
  #letterOf([character = '']: string): string {
    const [capital = character] = this.#capital(character);
    const alphabet = alphabetOf(scriptOf(character), this.#language);
    const own = /[A-Z]/.test(capital) ? capital : alphabet.find((letter) => (SAME[letter] ?? letter) === capital);
    if (own) return own;
    const [bare = '', ...marks] = capital.normalize('NFD');
    const simpler = [bare, ...marks.map((mark) => (bare + mark).normalize('NFC'))];
    return [...alphabet, ...simpler].find((letter) => this.#isSame(letter, capital.toLowerCase())) ?? capital;
  }

  /** Whether two letters are the same, but for optional marks that the first lacks. */
  #spells(plainer: string, fuller: string): boolean {
    const letter = this.#letterOf(fuller);
    if (this.#letterOf(plainer) !== letter) return false;
    const [a, b] = [this.#capital(plainer), this.#capital(fuller)];
    const has = (more: string, fewer: string): boolean =>
      [...fewer.normalize('NFD')].every((point) => more.normalize('NFD').includes(point));
    const script = scriptOf(letter);
    if (!OPTIONAL_MARKS.includes(script) || TONAL.includes(`${script} ${this.#language}`))
      return has(a, b) && has(b, a);
    return a === letter || has(b, a);
  }
}

const known = new Map<string, LetterRules>();

/** The rules of a language, such as `es`. */
export function lettersIn(language: string): LetterRules {
  const rules = known.get(language) ?? new CollatedLetters(language);
  known.set(language, rules);
  return rules;
}
