import {
  isPluralElement,
  isSelectElement,
  type MessageFormatElement,
  type PluralElement,
  parse,
  TYPE,
} from '@formatjs/icu-messageformat-parser';
import { CHOICE, lengthFaults } from './limits.js';

type Elements = readonly MessageFormatElement[];
type Catalogues = ReadonlyMap<string, string>;

const NEVER_STARTS_A_LINE = /\.command\.|^psynthesis\.ring\./;
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const lacking = (wanted: readonly string[], given: readonly string[]): string[] =>
  wanted.filter((each) => !given.includes(each));

/** With those in every branch. */
const allOf = (elements: Elements): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => allOf(value)) : []),
  ]);

function argumentFaults(own: Elements, english: Elements): string[] {
  const namesIn = (elements: Elements): string[] =>
    elements.flatMap((element) => (element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value));
  return [
    ...lacking(namesIn(english), namesIn(own)).map((name) => `lacks {${name}}. An apostrophe before { must be ’`),
    ...lacking(namesIn(own), namesIn(english)).map((name) => `has {${name}}, which the English has not`),
  ];
}

function selectFaults(own: Elements, english: Elements): string[] {
  const casesIn = (elements: Elements): string[] =>
    elements
      .filter(isSelectElement)
      .flatMap(({ value, options }) =>
        lacking(Object.keys(options), ['other']).map((name) => `"${name}" of {${value}, select}`),
      );
  // Any number may have a case of its own.
  const spare = lacking(casesIn(own), casesIn(english)).filter((each) => !/^"\d/.test(each));
  return [
    ...lacking(casesIn(english), casesIn(own)).map((each) => `lacks the case ${each}`),
    ...spare.map((each) => `has the case ${each}, which the English has not`),
  ];
}

const showsCount = ({ options }: PluralElement, form: string): boolean =>
  allOf(options[form]?.value ?? []).some(({ type }) => type === TYPE.pound);

/** Whether words agree with its number, which in "Last #" they do not. */
const inflects = (plural: PluralElement): boolean =>
  Object.keys(plural.options).some((form) => /^(zero|one|two|few|many)$/.test(form)) ||
  ('=1' in plural.options && showsCount(plural, 'other'));

function pluralFaults(tag: string, own: Elements, english: Elements): string[] {
  const inflected = english.filter(isPluralElement).filter(inflects);
  const plurals = own.filter(isPluralElement);
  return plurals.flatMap((plural) => {
    const { value: name, options, pluralType } = plural;
    if (!inflects(plural) && !inflected.some(({ value }) => value === name)) return [];
    const rules = new Intl.PluralRules(tag, { type: pluralType });
    const counts = COUNTS.filter((count) => !(`=${count}` in options));
    const forms = Object.keys(options).filter((form) => !form.startsWith('='));
    const alsoOne = counts.find((count) => count > 1 && rules.select(count) === 'one');
    const hidesCount = alsoOne && 'one' in options && showsCount(plural, 'other') && !showsCount(plural, 'one');
    // Where 0 is `one`, a message that has `=1` is about things that are there.
    const needed = counts.filter((count) => count > 0).map((count) => rules.select(count));
    return [
      ...lacking(needed, forms).map((form) => `lacks the form "${form}" of {${name}, plural}`),
      ...lacking(forms, rules.resolvedOptions().pluralCategories).map((form) => `has a form "${form}" that is unused`),
      ...(hidesCount ? [`has no # in the form "one", which is also for ${alsoOne}. Use =1 for exactly one`] : []),
    ];
  });
}

/** Commands, options and notation stay as they are. A choice is called what the player's client calls it. */
function markupFaults(own: string, english: string, choices: Catalogues): string[] {
  const marksIn = (message: string): string[] => message.match(/`[^`]+`|^(?:-#|#+) |\]\(\{\w+\}\)/gm) ?? [];
  const wanted = marksIn(english).map((span) =>
    span.replace(/(?<=^`|:)[\w-]+(?=`$)/, (name) => choices.get(name) ?? name),
  );
  return [
    ...lacking(wanted, marksIn(own)).map((span) => `lacks ${span}`),
    ...lacking(marksIn(own), wanted).flatMap((span) =>
      span.startsWith('`/') ? `has ${span}, unlike the English` : [],
    ),
    ...(own.split('**').length % 2 === 0 ? ['has a ** that is not closed'] : []),
  ];
}

/** Discord makes a list of lines that start with "2. ", and numbers them afresh. */
function listFaults(key: string, own: string, english: string): string[] {
  const startsList = (message: string): boolean => /^(\d+|\{\w+(, number)?\})\. /m.test(message);
  return startsList(own) && !startsList(english) && !NEVER_STARTS_A_LINE.test(key)
    ? ['starts with a number and a full stop, which Discord shows as a list']
    : [];
}

/** What a language calls each choice, by its English name. The computer's levels are the cases of one message. */
function choicesIn(own: Catalogues, english: Catalogues): Catalogues {
  const named = [...english].flatMap(([key, name]) =>
    CHOICE.test(key) ? [[name, own.get(key) ?? name] as const] : [],
  );
  const levels = [...(own.get('common.level') ?? '').matchAll(/(\w+) \{([^{}]+)\}/g)];
  return new Map([...named, ...levels.map(([, level = '', name = '']) => [level, name] as const)]);
}

export function catalogueFaults(tag: string, own: Catalogues, english: Catalogues): string[] {
  const choices = choicesIn(own, english);

  function faultsOf(key: string, source: string): string[] {
    const message = own.get(key);
    if (!message) return ['is missing'];
    let elements: Elements;
    try {
      elements = parse(message, { ignoreTag: true });
    } catch (error) {
      return [`does not parse: ${error}`];
    }
    const all = allOf(elements);
    const allEnglish = allOf(parse(source, { ignoreTag: true }));
    return [
      ...argumentFaults(all, allEnglish),
      ...selectFaults(all, allEnglish),
      ...pluralFaults(tag, all, allEnglish),
      ...markupFaults(message, source, choices),
      ...listFaults(key, message, source),
      ...lengthFaults(key, elements),
    ];
  }

  return [
    ...[...english].flatMap(([key, source]) => faultsOf(key, source).map((fault) => `${key} ${fault}`)),
    ...lacking([...own.keys()], [...english.keys()]).map((key) => `${key} is not a key of the English`),
  ];
}
