// What people call the columns of a word list.

/** A header is looked for this far down. */
export const SEARCHED_ROWS = 10;

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));

const WORD = setOf(`word words vocabulary wort wörter vokabel palabra palabras palavra palavras mot mots parola parole
  woord woorden ord sana słowo słowa slovo szó cuvânt riječ žodis kelime sözcük kata từ слово слова дума λέξη λεξη
  単語 단어 单词 词语 單詞 คำ शब्द کلمه واژه لغت كلمة מילה`);
/** These are too likely as entries to mark a header alone. */
const WORD_BESIDE_CLUE = setOf('term terms answer answers phrase front solution begriff antwort lösung término terme');
const CLUE = setOf(`clue clues hint hints definition definitions meaning translation description question back
  hinweis tipp bedeutung übersetzung frage pista definición significado traducción dica definição tradução
  indice définition traduction indizio definizione aanwijzing betekenis ledtråd ledetråd vihje podpowiedź wskazówka
  nápověda ipucu anlam anlamı petunjuk indiciu nghĩa подсказка значение перевод определение підказка
  ορισμός σημασία σημασια ヒント 意味 힌트 뜻 의미 提示 释义 คำใบ้ संकेत अर्थ معنی معنى راهنما רמז`);

function indexIn(cells: readonly string[], names: ReadonlySet<string>): number {
  // "Clue (optional):" and "İpucu" are names too.
  const nameOf = (cell: string): string =>
    cell
      .slice(0, 40)
      .normalize('NFC')
      .toLowerCase()
      .replace(/\(.*|[:*#]|\u0307/g, '');
  return cells.findIndex((cell) => names.has(nameOf(cell).trim()));
}

/** Which cells name the word's column and the clue's. One that none names is -1. */
export function namedColumns(cells: readonly string[]): { word: number; clue: number } {
  const [word, clue] = [indexIn(cells, WORD), indexIn(cells, CLUE)];
  return { word: word < 0 && clue >= 0 ? indexIn(cells, WORD_BESIDE_CLUE) : word, clue };
}

export function isFullHeader(cells: readonly string[]): boolean {
  const { word, clue } = namedColumns(cells);
  return word >= 0 && clue >= 0;
}
