import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keysFor } from '../../../src/games/hangman/alphabets.js';
import { livesLeft, newGame, play, statusOf, tilesOf } from '../../../src/games/hangman/index.js';
import { lettersIn } from '../../../src/games/hangman/letters.js';
import { parseLetter } from '../../../src/games/hangman/tries.js';
import { isRefusal } from '../../../src/games/refusal.js';

const ANY = ['en', 'es', 'de', 'sv', 'tr', 'ru', 'vi', 'ja', 'ko', 'hi', 'th', 'fr', 'zh', 'el', 'uk'];
const languagesOf = (language: string) => (language === 'any' ? ANY : [language]);
const maskOf = ({ words }) =>
  tilesOf(words[0])
    .map(({ shown }) => shown)
    .join('');

/** The word's mask after a hit, or else what became of the guess. */
function outcome(game, kind, text) {
  const played = play(game, { kind, text });
  if (isRefusal(played)) return played.refused;
  if (livesLeft(played.game, played.game.words[0]) < game.lives) return 'miss';
  return statusOf(played.game) === 'won' ? 'won' : maskOf(played.game);
}

test.for([
  ['any', 'шар', 'a', 'other-alphabet'],
  ['any', 'cat', 'а', 'other-alphabet'],
  ['en', 'mère', 'e', '.È.E'],
  ['en', 'año', 'n', '.Ñ.'],
  ['en', 'łódź', 'l', 'Ł...'],
  ['any', 'cœur', 'o', '.(O.)..'],
  ['any', 'cœur', 'e', '.(.E)..'],
  ['any', 'cœur', 'œ', '.Œ..'],
  ['fr', 'coeur', 'œ', '.OE..'],
  ['nl', 'ĳs', 'j', '(.J).'],
  ['nl', 'ijs', 'ĳ', 'IJ.'],
  ['da', 'æble', 'a', 'miss'],
  ['es', 'año', 'n', 'miss'],
  ['es', 'año', 'ñ', '.Ñ.'],
  ['es', 'árbol', 'a', 'Á....'],
  ['de', 'Käse', 'a', '.Ä..'],
  ['de', 'Fuß', 's', '..ẞ'],
  ['de', 'Fuss', 'ß', '..SS'],
  ['sv', 'hår', 'a', 'miss'],
  ['sv', 'hår', 'å', '.Å.'],
  ['pl', 'łódź', 'l', 'miss'],
  ['is', 'ár', 'a', 'miss'],
  ['tr', 'İzmir', 'i', 'İ..İ.'],
  ['tr', 'sık', 'i', 'miss'],
  ['tr', 'sık', 'I', '.I.'],
  ['any', 'чайник', 'й', '..Й...'],
  ['any', 'чайник', 'и', '....И.'],
  ['any', 'ёлка', 'е', 'Ё...'],
  ['any', 'οδός', 'σ', '...Σ'],
  ['vi', 'phở', 'ơ', '..Ở'],
  ['any', 'שלום', 'מ', '...ם'],
  ['any', 'کتاب', '\u0643', 'ک...'],
  ['any', 'سؤال', 'و', '.ؤ..'],
  ['fa', 'مسئله', 'ی', '..ئ..'],
  ['fa', 'كتاب', 'ک', 'ك...'],
  ['any', 'きって', 'つ', '.っ.'],
  ['any', 'ネコ', 'ね', 'ネ.'],
  ['any', '한글', 'ㅎ', '(ㅎ..).'],
  ['any', '한글', '한', '한.'],
  ['any', '한글', '하', '(ㅎㅏ.).'],
  ['any', '한글', '학', 'miss'],
  ['any', '사과', 'ㅘ', '(.ㅏ)(.ㅗㅏ)'],
  ['any', 'दिल', 'द', 'दि.'],
  ['any', 'क्षति', 'त', '.ति'],
  ['any', '小猫', '猫', '.猫'],
])('in %s, %s takes the letter %s as %s', ([language, word, letter, expected]) => {
  for (const each of languagesOf(language))
    expect(outcome(newGame([word], 4, each), 'letter', letter), each).toBe(expected);
});

test.for([
  ['any', 'Apollo 11', 'Apollo 13', 'miss'],
  ['any', 'Apollo 11', 'apollo', 'won'],
  ['any', 'cœur', 'coeur', 'won'],
  ['any', 'coeur', 'cœur', 'won'],
  ['any', 'ĳs', 'ijs', 'won'],
  ['any', 'H₂O', 'H2O', 'won'],
  ['any', 'H₂O', 'H3O', 'miss'],
  ['es', 'año', 'ano', 'miss'],
  ['el', 'πότε', 'ποτέ', 'miss'],
  ['el', 'πότε', 'ΠΟΤΕ', 'won'],
  ['el', 'ΠΟΤΕ', 'ποτέ', 'won'],
  ['es', 'ánimo', 'animó', 'miss'],
  ['de-AT', 'Käse', 'Kaese', 'won'],
  ['vi', 'hòa bình', 'HOÀBÌNH', 'won'],
  ['vi', 'thuỷ', 'thủy', 'won'],
  ['vi', 'hòa', 'hoá', 'miss'],
  ['fa', 'پاییز', 'پائیز', 'won'],
  ['ja', '食べる', 'たべる', 'other-alphabet'],
  ['ja', '食べる', '調べる', 'miss'],
  ['de', 'Käse', 'Kaese', 'won'],
  ['de', 'schön', 'schon', 'miss'],
  ['de', 'Straße', 'STRASSE', 'won'],
  ['sv', 'hår', 'här', 'miss'],
  ['tr', 'sık', 'sik', 'miss'],
  ['tr', 'İzmir', 'izmir', 'won'],
  ['any', 'ёлка', 'елка', 'won'],
  ['any', 'шар', 'шaр', 'other-alphabet'],
  ['vi', 'phở', 'phố', 'miss'],
  ['vi', 'phở', 'phở'.normalize('NFD'), 'won'],
  ['any', '\u06a9تاب', '\u0643تاب', 'won'],
  ['any', 'س\u06ccب', 'س\u064aب', 'won'],
  ['any', 'مدرسة', 'مدرسه', 'won'],
  ['any', 'ネコ', 'ねこ', 'won'],
  ['any', 'かき', 'かぎ', 'miss'],
  ['any', 'きって', 'きつて', 'miss'],
  ['any', 'दिल', 'दाल', 'miss'],
  ['any', 'หมู', 'หมี', 'miss'],
  ['any', 'ข้าว', 'ขาว', 'miss'],
  ['any', 'ข้าว', 'ข้าว', 'won'],
])('in %s, %s takes the answer %s as %s', ([language, word, answer, expected]) => {
  for (const each of languagesOf(language))
    expect(outcome(newGame([word], 4, each), 'answer', answer), each).toBe(expected);
});

test('a conjunct is one place', () => expect(maskOf(newGame(['क्षति']))).toBe('..'));

test('a refusal for the wrong keyboard names both alphabets', () => {
  expect(play(newGame(['шар']), { kind: 'letter', text: 'a' }).message).toMatch(
    /written in Cyrillic letters, and you typed Latin/,
  );
});

test.each(['', ' ', '7', ';-;', 'ab', '😀', 'ℹ️', '™', '\u3164', '\u0301', 'ʼ', '\ud800'])('%j is no letter', (typed) =>
  expect(outcome(newGame(['bun']), 'letter', typed)).toBe('not-a-letter'),
);

test.for([
  ['letter', 'स्त्री', 'miss'],
  ['letter', `${'क्'.repeat(2999)}क`, 'not-a-letter'],
  ['answer', `${'क्'.repeat(2999)}क`, 'not-an-answer'],
  ['answer', `क${'\u0301'.repeat(5999)}`, 'not-an-answer'],
])('one character is a try only while it would fit the board (%#)', ([kind, text, expected]) =>
  expect(outcome(newGame(['दिल']), kind, text)).toBe(expected),
);

test.each(['en', 'tr', 'da', 'vi'])(
  'in %s, any letter is guessed by itself and by what the board shows',
  (language) => {
    const letters = Array.from({ length: 0x3200 }, (_, code) => String.fromCodePoint(code).normalize('NFC')).filter(
      (character) => [...character].length === 1 && parseLetter({ language }, character),
    );
    const unguessable = letters.filter((character) => {
      const [{ shown, letters: own }] = lettersIn(language).glyphsOf(character);
      const named = parseLetter({ language }, character).shown;
      return [shown, named].some((typed) => String(parseLetter({ language }, typed)?.letters) !== String(own));
    });
    expect(letters.length).toBeGreaterThan(5000);
    // Its capital is a dotless I and a J in Turkish.
    expect(unguessable).toEqual(language === 'tr' ? ['ĳ'] : []);
  },
);

test('every key guesses the letter that is written on it', () => {
  const scripts = ['Latn', 'Cyrl', 'Grek', 'Hebr', 'Arab', 'Deva', 'Thai', 'Hang', 'Hrkt'];
  for (const language of [...ANY, ...'cs da fi hr hu id it lt nl no pl pt ro bg fa'.split(' ')]) {
    const keys = scripts.flatMap((script) => keysFor([script], language).alphabet);
    expect(
      keys.filter((key) => String(parseLetter({ language }, key).letters) !== key),
      language,
    ).toEqual([]);
  }
});

test('Persian has keys of its own, in its own forms', () => {
  const keys = keysFor(['Arab'], 'fa').letters;
  expect(['\u06a9', '\u06cc', 'گ', '\u0643', '\u064a'].map((key) => keys.includes(key))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('a word wins as itself in any case and form, and never with a letter more', () => {
  const word = fc
    .stringMatching(/^[a-dñäßıİœйёςשםあっコ한글दिหู้]{1,8}$/u)
    .filter((text) => parseLetter({ language: 'en' }, text[0]));
  fc.assert(
    fc.property(word, fc.constantFrom(...ANY), (text, language) => {
      const game = newGame([text], 4, language);
      const shown = tilesOf(game.words[0], true).map((tile) => tile.shown);
      for (const typed of [text.normalize('NFD'), shown.join('')]) expect(outcome(game, 'answer', typed)).toBe('won');
      expect(outcome(game, 'answer', text[0] + text)).toBe('miss');
    }),
  );
});

describe('a game that release 0.1 began keeps its rules', () => {
  const begun = (text, hidden) => ({
    lives: 4,
    stopped: false,
    words: [{ text, hits: [], misses: [], wrongAnswers: [], hidden }],
  });
  test.for([
    ['чайник', 6, 'letter', 'и', '..Й.И.'],
    ['고양이', 3, 'letter', '양', '.양.'],
    ['straße', 6, 'letter', 's', 'S.....'],
    ['cat', 3, 'letter', 'ж', 'miss'],
    ['año', 3, 'answer', 'ano', 'won'],
  ])('%s', ([text, hidden, kind, typed, expected]) => expect(outcome(begun(text, hidden), kind, typed)).toBe(expected));
});
