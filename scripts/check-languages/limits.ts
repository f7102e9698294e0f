// Discord's limits, where a key tells which applies. `npm run test:languages` meets the rest in play.
import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';

/** The names of an option's choices. */
export const CHOICE = /Choice\.|^common\.style\.|^day\.race\.periods\.|\.command\.(anyone|me|random)$/;

/** The first that matches a key applies. */
const LIMITS: readonly (readonly [key: RegExp, most: number, what: string])[] = [
  [/^(hangman\.(secrets|letterForm|answerForm)|lists\.form)\.(title|label)$/, 45, "a form's title or label"],
  [/^tournament\.command\.setting$|\.(command|buttons?)\.description$/, 100, 'a description'],
  [/\.buttons?(\.|$)|^hangman\.keys\.(?!unknown)|\.(yes|hintYes|playAgain|myPlace|turnOn|turnOff)$/, 80, 'a button'],
  [
    /^common\.daily\.which\.choice\.|^psynthesis\.action\.|^common\.duel\.stopping\.\w+\.(offer|accept)$/,
    80,
    'a button',
  ],
  [
    /\.command\.|\.description$|[oO]ption$|^languages\.unset$|^day\.schedule\.(daily|off)$|^hangman\.contest\.answerForm$/,
    100,
    'a description',
  ],
  [CHOICE, 100, 'a choice'],
  [/^hangman\.theme\.|^lists\.way\.|^common\.settings\.styles\.|\.suggestion(\.|$)/, 100, 'a choice'],
  [/^psynthesis\.controls\.|^felli\.review\.optionChange$/, 100, "a menu's option"],
  [/\.menu$|^common\.tables\.(show|close|read)$|^lists\.preview\.ways$/, 150, "a menu's placeholder"],
  [/^cat\.lesson\.(channel|live)$|\.lesson\.commands$|^(common\.help\.(privacy|commands)|day\.help)$/, 1024, 'a field'],
  [/^psynthesis\.lesson\.alt$/, 1024, 'alt text'],
  [/[tT]itle$/, 256, 'a title'],
  [/./, 2000, 'a message'],
];

/** Few placeholders are shorter. */
const PLACEHOLDER = 4;

function longest(elements: readonly MessageFormatElement[]): number {
  const lengthOf = (element: MessageFormatElement): number => {
    if ('options' in element) return Math.max(...Object.values(element.options).map(({ value }) => longest(value)));
    return element.type === TYPE.literal ? element.value.length : PLACEHOLDER;
  };
  return elements.reduce((sum, element) => sum + lengthOf(element), 0);
}

export function lengthFaults(key: string, elements: readonly MessageFormatElement[]): string[] {
  const [, most = 0, what] = LIMITS.find(([pattern]) => pattern.test(key)) ?? [];
  const length = longest(elements);
  return length > most ? [`has about ${length} characters, and ${what} may have ${most}`] : [];
}
