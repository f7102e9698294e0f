// A Korean syllable is typed, and guessed, one key at a time.

/** In the order of Unicode's final consonants, from U+11A8. */
const FINALS = [...'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'];
const KEYS = Array.from({ length: 51 }, (_, at) => String.fromCharCode(0x3131 + at));
const KEY_OF = new Map([
  ...KEYS.map((key) => [key.normalize('NFKD'), key] as const),
  ...FINALS.map((key, at) => [String.fromCharCode(0x11a8 + at), key] as const),
]);

const TWO_KEYS = new Map(
  'ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ'
    .split(' ')
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** `한` becomes `ㅎㅏㄴ`. Other scripts are left alone. */
export function hangulAsKeys(text: string): string {
  return text.replace(/\p{sc=Hang}/gu, (syllable) =>
    [...syllable.normalize('NFKD')]
      .map((part) => KEY_OF.get(part) ?? part)
      .map((key) => TWO_KEYS.get(key) ?? key)
      .join(''),
  );
}
