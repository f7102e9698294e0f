import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, newDeck } from '../../../src/games/lists/deck.js';
import { faultOf, tidy } from '../../../src/games/lists/entries.js';
import { fileOf } from '../../../src/games/lists/file.js';
import { readList } from '../../../src/games/lists/reader.js';
import { seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';

const read = (text, layout?) =>
  readList(text, layout).entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

test.each([
  'otter\nheron\npine marten',
  '\ufeff otter \r\n\r\n\theron\r\npine\u00a0marten\r\n',
  'otter\rheron\rpine marten',
  'otter, heron, pine marten',
  'otter,heron,pine marten,',
  'otter; heron; pine marten',
  'otter、heron、pine marten',
  'otter, heron,\npine marten',
  '1. otter\n2) heron\n(3) pine marten',
  '- otter\n• heron\n* pine marten',
  '1;otter\n2;heron\n3;pine marten',
  '||otter||\n||heron||\n||pine marten||',
  '||otter|| ||heron|| ||pine marten||',
  '```\notter\nheron\npine marten\n```',
  'Week 3:\notter\nheron\npine marten',
  'River animals\n1. otter\n2. heron\n3. pine marten',
  'Word\notter\nheron\npine marten',
  'otter\nheron\nOTTER\npine marten\nheron',
  '"otter"\n"heron"\n"pine marten"',
  'a.\totter\nb.\theron\niii.\tpine marten',
  '\uf0b7\totter\n\to\theron\n\to\tpine marten',
  'otter\vheron\fpine marten',
  '☐ otter\n- [x] heron\n- [ ] pine marten',
  '۱. otter\n२. heron\n３．pine marten',
  '・otter\n②heron\n3- pine marten',
])('%j is three words', (text) => expect(read(text)).toEqual(['otter', 'heron', 'pine marten']));

test.each([
  'word,clue\notter,"swims, dives"\nheron,wades\nvole,',
  'word,clue\notter,swims, dives\nheron,wades\nvole',
  'Clue;Word\nswims, dives;otter\nwades;heron\n;vole',
  'WORD\tHint\r\notter\tswims, dives\r\n\t\r\nheron\twades\r\nvole\t\r\n',
  'River animals;;\n;;\nNo;Wort;Hinweis\n1;otter;swims, dives\n2;heron;wades\n3;vole;',
  'sep=;\nword;clue\notter;swims, dives\nheron;wades\nvole;',
  '| word | clue |\n|---|---|\n| otter | swims, dives |\n| heron | wades |\n| vole | |',
  'otter\tswims, dives\nheron\twades\nvole',
  'otter;swims, dives\nheron;wades\nvole;',
  '1. otter - swims, dives\n2. heron - wades\n3. vole',
  '1.\totter – swims, dives\n2.\theron - wades\n3.\tvole',
  '•\totter: swims, dives\n•\theron: wades\n•\tvole',
  'otter=swims, dives\nheron = wades\nvole',
  'otter：swims, dives\nheron：wades\nvole',
  'otter → swims, dives\nheron → wades\nvole',
  '#separator:tab\n#html:false\notter\tswims, dives\nheron\twades\nvole',
  'کلمه;معنی\notter;swims, dives\nheron;wades\nvole',
  'ΛΕΞΗ;ΣΗΜΑΣΙΑ\notter;swims, dives\nheron;wades\nvole',
  'No.\tWord\tClue\n1.\totter\tswims, dives\n2.\theron\twades\n3.\tvole',
  '||otter||: swims, dives\n||heron||: wades\n||vole||',
])('%j is words with clues', (text) => expect(read(text)).toEqual(['otter=swims, dives', 'heron=wades', 'vole']));

test.each([
  '2001: A Space Odyssey',
  '2001: A Space Odyssey\nJaws',
  'To be, or not to be',
  'Hello, world!',
  'July 4, 1776',
  'Hello, world\notter\nheron',
  'He said, "no thank you"',
  '“Hello” and “bye”',
  'E=mc²',
  'A. Lincoln\ne. coli',
])('%j is kept as it is written', (text) =>
  expect(readList(text).entries).toEqual(text.split('\n').map((word) => ({ word }))),
);

test.for([
  ['otter\tnutria\tnoun\nwade\tvadear\tverb', ['otter=nutria; noun', 'wade=vadear; verb']],
  ['otter,it swims,noun\nwade,to walk,verb', ['otter=it swims,noun', 'wade=to walk,verb']],
  ['otter,heron,vole\nstoat,mink,pike', ['otter', 'heron', 'vole', 'stoat', 'mink', 'pike']],
  ['heron;a bird that wades', ['heron=a bird that wades']],
  ['question, answer', ['question', 'answer']],
  ['word;clue', []],
])('%j is %j', ([text, entries]) => expect(read(text)).toEqual(entries));

test('a column that the header does not name is not left out in silence', () => {
  expect(readList('word,clue,,\notter,swims,,shy\nheron,wades,,').ignored).toEqual(['#4']);
});

test('nor is a column of numbers', () => expect(readList('12;twelve\n13;thirteen').marks).toBe(2));

test('a stray quote in a clue does not swallow the next row in silence', () => {
  const { entries, skipped } = readList('otter\t"swims\nheron\twades in 12"\nvole\tdigs');
  expect([entries, skipped]).toMatchObject([[{ word: 'vole' }], [{ line: 1, why: 'several-lines' }]]);
});

describe('what can be read two ways', () => {
  const text = 'otter;heron\nvole;stoat';
  test.for([
    [undefined, 'word-clue', ['otter=heron', 'vole=stoat']],
    ['clue-word', 'clue-word', ['heron=otter', 'stoat=vole']],
    ['words', 'words', ['otter', 'heron', 'vole', 'stoat']],
    ['phrases', 'phrases', ['otter;heron', 'vole;stoat']],
  ])('asked as %s says %s', ([asked, way, entries]) => {
    expect([readList(text, { way: asked }).way, read(text, { way: asked })]).toEqual([way, entries]);
  });

  test('has no way where there is no choice', () => {
    const ways = ['otter\nheron', 'word;clue\notter;swims', '1;otter\n2;heron'].map((it) => readList(it).way);
    expect(ways).toEqual([undefined, undefined, undefined]);
  });

  test('keeps a phrase in quotes whole', () =>
    expect(read('"veni, vidi, vici"\notter')).toEqual(['veni, vidi, vici', 'otter']));

  test('takes a header as an entry, or an unknown one as a header, when told', () => {
    expect(read('word\nletter', { hasHeader: false })).toEqual(['word', 'letter']);
    expect(read('Spanish;English\nnutria;otter', { hasHeader: true })).toEqual(['nutria=otter']);
  });
});

test('each skipped row has its line and its reason', () => {
  const text = `Animals\n\nword;clue;level\notter;;1\n1234;;1\n${'a'.repeat(41)};;1\nOtter;;2\nvole;${'b'.repeat(201)};1\n"a\nb";;1`;
  const { skipped, ignored } = readList(text);
  expect(skipped.map(({ line, why }) => `${line} ${why}`)).toEqual([
    ...['1 title', '3 header', '5 no-letter', '6 too-long', '7 repeat', '8 long-clue', '9 several-lines'],
  ]);
  expect(ignored).toEqual(['level']);
});

test('an open quote is refused with its line', () => {
  expect(readList('otter\n\n"heron\nvole').message).toContain('Line 3 opens a double quote');
});

test.for(['\n', ', '])('10,000 words apart by %j are a list, and one more is too many', (separator) => {
  const words = Array.from({ length: 10_001 }, (_, at) => `w${at}`);
  expect(readList(words.slice(1).join(separator)).entries).toHaveLength(10_000);
  expect(readList(words.join(separator)).message).toContain('at most 10,000 words');
});

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^([a-cé1.|"“,;:\t\n -]|word|clue){0,40}$/));

test('any text gives a refusal, or playable entries that are all different', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const reading = readList(text);
      if (isRefusal(reading)) return reading.refused === 'open-quote';
      expect(reading.entries.filter((entry) => faultOf(entry) || tidy(entry.word) !== entry.word)).toEqual([]);
      expect(new Set(reading.entries.map(({ word }) => word.toLowerCase())).size).toBe(reading.entries.length);
    }),
    { numRuns: 500 },
  );
});

test('the file of a list reads back as that list', () => {
  const cell = fc
    .stringMatching(/^[a-cж"][a-cж ,;:"'-]{0,8}[a-c"]$/)
    .map(tidy)
    .filter((word) => !faultOf({ word }));
  const entry = fc.record({ word: cell, clue: cell }, { requiredKeys: ['word'] });
  fc.assert(
    fc.property(fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word }), (entries) => {
      expect(readList(fileOf(entries)).entries).toEqual(entries);
    }),
  );
});

test('a deck deals every word once a pass, and none twice in a hand', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 20 }),
      fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 15 }),
      fc.nat(),
      (size, counts, seed) => {
        const [items, random, dealt] = [Array.from({ length: size }, (_, at) => at), seededRandom(seed), []];
        let deck = newDeck(random);
        for (const count of counts) {
          const { hand, deck: next } = deal(items, deck, count, random);
          expect(new Set(hand).size).toBe(Math.min(count, size));
          dealt.push(...hand);
          deck = next;
        }
        for (let first = 0; first < dealt.length; first += size) {
          const pass = dealt.slice(first, first + size);
          expect(new Set(pass).size).toBe(pass.length);
        }
      },
    ),
  );
});
