import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { alphabetOf, scriptOf } from '../../src/games/hangman/alphabets.js';
import { lettersIn } from '../../src/games/hangman/letters.js';
import { THEME_NAMES, type Themes, themesFrom } from '../../src/games/hangman/themes.js';
import { readAbout, readJson } from '../../src/locales.js';

const FEWEST_WORDS = 600;
const FEWEST_IN_A_THEME = 40;

const lettersOf = (word: string, language: string): string[] =>
  lettersIn(language)
    .glyphsOf(word)
    .flatMap(({ letters }) => letters);

/** Why a word cannot be played, or not fairly with four lives. */
function unfairness(word: string, language: string, script: string): string | undefined {
  const letters = lettersOf(word, language);
  const alphabet = alphabetOf(script, language);
  const length = lettersIn(language).glyphsOf(word).length;
  const foreign = letters.find((letter) => !alphabet.includes(letter));
  const common = alphabet.slice(0, 10);
  if (!/^[\p{L}\p{M}]+$/u.test(word) || word !== word.normalize()) return 'is not made of letters alone, in NFC';
  if (foreign) return `has ${foreign}, which is not in the alphabet`;
  if (length < 4 || length > 12) return 'must have 4 to 12 letters';
  if (new Set(letters).size < 4) return 'must have four different letters';
  if (common.filter((letter) => letters.includes(letter)).length < 2) return `must have two of ${common.join(' ')}`;
  return undefined;
}

function misspelt(all: readonly string[], folder: string, language: string): string[] {
  const { dictionaries, unlistedWords = [] } = readAbout(folder);
  const words = all.filter((word) => !unlistedWords.includes(word));
  const args = ['-l', '-i', 'utf-8', '-d', Object.keys(dictionaries).join()];
  // With a capital, a name such as Jupiter passes too.
  const capitalised = (word: string): string => word.replace(/^./u, (first) => first.toLocaleUpperCase(language));
  const input = [...words, ...words.map(capitalised)].join('\n');
  try {
    const env = { ...process.env, LC_ALL: 'C.UTF-8' };
    const unknown = new Set(
      execFileSync('hunspell', args, { input, env, encoding: 'utf8', stdio: 'pipe' }).split('\n'),
    );
    // Hunspell splits a word at a letter that its dictionary lacks, and then names only the parts.
    const parts = [...unknown].filter((part) => part && !input.split('\n').includes(part));
    return [...words.filter((word) => unknown.has(word) && unknown.has(capitalised(word))), ...parts];
  } catch (cause) {
    const packages = Object.values(dictionaries).join(' ');
    throw new Error(`the words cannot be spell-checked without: apt-get install hunspell ${packages}`, { cause });
  }
}

export function hangmanFaults(folder: string): string[] {
  const { language } = new Intl.Locale(basename(folder));
  const file = readJson<Themes>(join(folder, 'data/hangman-words.json'));
  if (Object.keys(file).sort().join() !== THEME_NAMES.toSorted().join()) {
    return [`hangman-words.json must have exactly the themes ${THEME_NAMES.join(', ')}`];
  }
  const themes = themesFrom(file);
  const words = Object.values(themes).flat();
  const spellings = words.map((word) => lettersOf(word, language).join(''));
  const script = scriptOf(spellings[0]?.[0] ?? '');
  const thin = THEME_NAMES.filter((name) => themes[name].length < FEWEST_IN_A_THEME);
  const faults = [
    ...(words.length < FEWEST_WORDS ? [`there are ${words.length} words, and ${FEWEST_WORDS} are needed`] : []),
    ...thin.map((name) => `${name} has ${themes[name].length} words, and ${FEWEST_IN_A_THEME} are needed`),
    ...words.flatMap((word, at) => {
      const fault = spellings.indexOf(spellings[at] ?? '') < at ? 'is a repeat' : unfairness(word, language, script);
      return fault ? `"${word}" ${fault}` : [];
    }),
    ...misspelt(words, folder, language).map((word) => `"${word}" is not in the dictionary`),
  ];
  return faults.map((fault) => `hangman-words.json: ${fault}`);
}
