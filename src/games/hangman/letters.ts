/** One character of a word, with its accents. */
export interface Glyph {
  /** In upper case, as the board shows it. */
  readonly shown: string;
  /** The guess that reveals it. What is not a letter has none, and shows from the start. */
  readonly letter: string | undefined;
}

const CHARACTER = /\P{M}\p{M}*/gu;
// Modifier letters (ʼ, ー) work as punctuation, and a few emoji (ℹ) are letters to Unicode.
const LETTER = /^(?![\p{Lm}\p{Extended_Pictographic}])\p{L}/u;
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff\u115f\u1160\u3164\uffa0]/gu;

/** Accented letters that Unicode does not take apart. */
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H', Ŧ: 'T' };

/** Text as it is kept: composed, trimmed, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Upper case that keeps one character one character: `ß` would become `SS`. */
function capital(character: string): string {
  if (character === 'ß') return 'ẞ';
  const upper = character.toUpperCase().normalize('NFC');
  return upper.match(CHARACTER)?.length === 1 ? upper : character;
}

function withoutAccents(character: string, form: 'NFD' | 'NFKD'): string {
  return character.normalize(form).replace(/\p{M}/gu, '').normalize('NFC');
}

function glyphOf(character: string): Glyph {
  if (/^[a-z]$/i.test(character)) return { shown: character.toUpperCase(), letter: character.toUpperCase() };
  if (!LETTER.test(character)) return { shown: character, letter: undefined };
  // The compatibility form turns a full-width Ａ into A, but also a ligature into two letters.
  const plain = withoutAccents(character, 'NFKD');
  const letter = capital([...plain].length === 1 ? plain : withoutAccents(character, 'NFD'));
  return { shown: capital(character), letter: STROKED[letter] ?? letter };
}

/** Splits tidy text into the characters that a person would count. */
export function glyphsOf(text: string): Glyph[] {
  return (text.match(CHARACTER) ?? []).map(glyphOf);
}

/** The letter that a guess names, if it is exactly one. */
export function parseLetter(guess: string): string | undefined {
  const glyphs = glyphsOf(tidy(guess));
  return glyphs.length === 1 ? glyphs[0]?.letter : undefined;
}

/** The letters alone, by which a whole answer is compared: `don't` equals `DONT`, and `straße` equals `strasse`. */
export function spellingOf(text: string): string {
  return glyphsOf(tidy(text))
    .map((glyph) => glyph.letter ?? '')
    .join('')
    .replaceAll('ẞ', 'SS');
}
