import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';
import { languagesIn, readCatalogues } from '../../src/locales.js';

/** One message of an English catalogue. */
export interface Message {
  readonly node: ts.Node;
  /** Missing if the message does not parse, and then `error` says why. */
  readonly placeholders?: readonly Placeholder[];
  readonly error?: string;
}

interface Placeholder {
  readonly name: string;
  readonly isNumber: boolean;
}

function placeholdersIn(elements: MessageFormatElement[]): Placeholder[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const isNumber = element.type !== TYPE.argument && element.type !== TYPE.select;
    const branches = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [{ name: element.value, isNumber }, ...placeholdersIn(branches)];
  });
}

function messagesIn(node: ts.Expression, key: string, languages: readonly Map<string, string>[]): [string, Message][] {
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties
      .filter(ts.isPropertyAssignment)
      .flatMap(({ name, initializer }) => messagesIn(initializer, `${key}.${JSON.parse(name.getText())}`, languages));
  }
  try {
    const english = [JSON.parse(node.getText())].flat().join('\n');
    // A translation may make a plural of what English only shows.
    const all = [english, ...languages.map((messages) => messages.get(key) ?? '')];
    return [[key, { node, placeholders: all.flatMap((each) => placeholdersIn(parse(each, { ignoreTag: true }))) }]];
  } catch (error) {
    return [[key, { node, error: String(error) }]];
  }
}

/** The messages of locales/en/NAME.json and examples/NAME/en.json, by key. */
export function readMessages(root: string): Map<string, Message> {
  const list = (folder: string): string[] => (existsSync(`${root}/${folder}`) ? readdirSync(`${root}/${folder}`) : []);
  const catalogues = [
    ...list('locales/en').map((file) => ({ name: basename(file, '.json'), path: `${root}/locales/en/${file}` })),
    ...list('examples').map((name) => ({ name, path: `${root}/examples/${name}/en.json` })),
  ].filter(({ path }) => path.endsWith('.json') && existsSync(path));
  const others = existsSync(`${root}/locales`) ? languagesIn(`${root}/locales`).filter((tag) => tag !== 'en') : [];
  const languages = others.map((tag) => readCatalogues(`${root}/locales/${tag}`));
  return new Map(
    catalogues.flatMap(({ name, path }) => {
      const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.JSON, true);
      return file.statements
        .filter(ts.isExpressionStatement)
        .flatMap(({ expression }) => messagesIn(expression, name, languages));
    }),
  );
}
