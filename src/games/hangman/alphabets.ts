// Which script a letter belongs to, and the alphabets that have keys.

/** The scripts in everyday use, by their ISO 15924 codes. Of a word's scripts, the last in this list gives its keys. */
const SCRIPTS = [
  ...'Latn Grek Cyrl Armn Geor Ethi Tfng Cher Cans Mong Tibt Deva Beng Guru Gujr Orya Taml Telu Knda Mlym'.split(' '),
  ...'Sinh Thai Laoo Khmr Mymr Bopo Hani Hrkt Hang Hebr Arab Syrc Thaa Nkoo Adlm'.split(' '),
];
const OTHER_SCRIPT = 'Zzzz';
const RIGHT_TO_LEFT = SCRIPTS.slice(SCRIPTS.indexOf('Hebr'));
const PATTERNS = SCRIPTS.map((script) => new RegExp(`\\p{sc=${script === 'Hrkt' ? 'Hira' : script}}`, 'u'));

/**
 * By script, or by script and language. The first 20 have keys: the commonest, and a language's own letters where
 * they are few. Each is a letter of its own, whatever the collation says.
 */
const ALPHABETS: Readonly<Record<string, string>> = {
  Latn: 'EARIOTNSLCUDPMHGBFYWKVJXZQ',
  'Latn cs': 'OEANTVSILKRDPMUZJYCHBŘČŠŽFGXWQ',
  'Latn da': 'ERNTAIDSLOGKMFVBUÅÆØPHJYCWZXQ',
  'Latn de': 'ENISRATDHULCGMOBWFKZPVJYXQ',
  'Latn es': 'EAOSRNIDLCTUMPBGVHFÑJZQYXKW',
  'Latn fi': 'AINTESLOKUÄMVRJHYPDÖGBFCWZXQÅ',
  'Latn fr': 'EASINTRULODCPMVGFBHQXJYZKW',
  'Latn hr': 'AIOENSRJTUKVLDMPZGBČCŠŽHĆFĐ',
  'Latn hu': 'EATLNSKOZRIMGYDVBHÖJFUPCÜWXQ',
  'Latn id': 'AENITRUKSMDLGPBHOYJCWFVZXQ',
  'Latn it': 'EAIONLRTSCDPUMVGHFBZQJKWXY',
  'Latn lt': 'IASTEURNKOMLPVDJGBYŠŽČZCFH',
  'Latn nl': 'ENATIRODSLGVHKMUBPWJZCFXYQ',
  'Latn no': 'ERNTSILAOKDGMVFUPÅØÆHBJYCWZXQ',
  'Latn pl': 'AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹ',
  'Latn pt': 'AEOSRIDNMUTCLPVGHBFQZJXKWY',
  'Latn ro': 'EIARNTULOCSDPMĂVȘȚFBÎGZÂHJXKYWQ',
  'Latn sv': 'EANRTSILDOMKGVHÄFUÅÖPBCJYXWZQ',
  'Latn tr': 'AEİNRLIKDMYUTSBOÜŞZÇGHĞVCÖPFJ',
  'Latn vi': 'NHTICGAUĐMOƯÊÔRVLƠÂĂBYKPSDEXQ',
  Cyrl: 'ОЕАИНТСРВЛКМДПУЯЬГЗБЫЧЙХЖШЮЦЩЭФЪ',
  'Cyrl bg': 'АОЕИТНРСВЛКДПМЗЯЪУГБЧЦЖЙХШЩФЮЬ',
  'Cyrl uk': 'ОАНИІВТЕРСКЛДУМПЯЗЬБГЧХЙЖЦШЮЇЄЩФҐ',
  Grek: 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ',
  Hebr: 'יוהמלארתבשנעדכחפקסצגטז',
  Arab: 'اليمونرتبهعدسفكقحجشصطخزضثذغظ',
  'Arab fa': 'ایردنهومتبسشکلزفگعخقجحپصچطضظغذثژ',
  Deva: 'करनसतमहयलपवदजबगअशएभआचथखधउइटडफ',
  Thai: 'านรอกเงมยลวดทสตะปบคแหพขจไชใโ',
  Hang: 'ㅇㅏㄴㄱㅣㄹㅓㅗㅅㅡㅈㄷㅜㅁㅎㅂㅕㅐㅊㅔㅌㅍㅋㅛㅑㅠㅆㄲㄸㅖㅃㅉㅒ',
  Hrkt: 'いんうかしとたのてくなこきはるつりにすまさあおもよらけせちれひふそえみわめろほゆやねへむぬを',
};

export function scriptOf(letter: string): string {
  return SCRIPTS.find((_, at) => PATTERNS[at]?.test(letter)) ?? OTHER_SCRIPT;
}

/** In a fixed order, which tells nothing about where they stand. */
export function scriptsOf(letters: readonly string[]): string[] {
  return [...new Set(letters.map(scriptOf))].sort((a, b) => SCRIPTS.indexOf(a) - SCRIPTS.indexOf(b));
}

export const isRightToLeft = (scripts: readonly string[]): boolean =>
  scripts.some((script) => RIGHT_TO_LEFT.includes(script));

/** The commonest first. A script that has no list here, such as Han, has none. */
export function alphabetOf(script: string, language: string): string[] {
  return [...(ALPHABETS[`${script} ${language}`] ?? ALPHABETS[script] ?? '')];
}

/** Four rows of buttons. */
const KEYS = 20;
const OTHERS_NAMED = 3;

export interface Keys {
  /** The whole alphabet, the commonest first. */
  readonly alphabet: readonly string[];
  /** Those that have a key, in the language's order. */
  readonly letters: readonly string[];
  /** The first few that have none. */
  readonly others: readonly string[];
  readonly isRightToLeft: boolean;
}

const knownKeys = new Map<string, Keys>();

/** A word's keys follow from its scripts and language alone, so they say nothing more about it. */
export function keysFor(scripts: readonly string[], language = 'en'): Keys {
  const script = scripts.at(-1) ?? 'Latn';
  const known = knownKeys.get(`${script} ${language}`);
  if (known) return known;
  const [alphabet, { compare }] = [alphabetOf(script, language), new Intl.Collator([language, 'en'])];
  const keys = {
    alphabet,
    letters: alphabet.slice(0, KEYS).sort(compare),
    others: alphabet.slice(KEYS, KEYS + OTHERS_NAMED).sort(compare),
    isRightToLeft: isRightToLeft([script]),
  };
  knownKeys.set(`${script} ${language}`, keys);
  return keys;
}
