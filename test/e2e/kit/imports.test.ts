// The built-in games use nothing more than an outside game can, and nothing but the list of games knows of them.
import { readdirSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../../../src/commands/load-games.js';
import { packagePath } from '../../../src/paths.js';

const SRC = packagePath('src');
const paths = readdirSync(SRC, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => resolve(SRC, name));
// Packages and the standard library are not read: only Parlor's own names are followed.
const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, noResolve: true, noLib: true, types: [] });
const checker = program.getTypeChecker();

const nameOf = (path: string) => relative(SRC, path).replaceAll(sep, '/');
const gameOf = (name: string) =>
  BUILT_IN_GAMES.find((game) =>
    new RegExp(`^((games|render|commands|\\.\\./assets)/${game}/|\\.\\./locales/en/(data/)?${game}[.-])`).test(name),
  );
const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file));
const kit = new Set(exportsOf(program.getSourceFile(resolve(SRC, 'kit.ts'))).map(original));

/** Each name that a file takes from another of Parlor's. A whole module, taken in any way, is `*`. */
function importsIn(path: string) {
  const file = program.getSourceFile(path);
  const specifiers = ts.preProcessFile(file.text).importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
  return specifiers.flatMap(({ fileName, pos }) => {
    const { importClause, exportClause } = file.statements.find(({ end }) => end > pos);
    const taken = (importClause?.namedBindings ?? exportClause)?.elements?.map(({ name }) => name) ?? [undefined];
    return taken.map((name) => ({
      file: nameOf(path),
      from: nameOf(resolve(path, '..', fileName)),
      name: name?.text ?? '*',
      isInKit: name !== undefined && kit.has(original(checker.getSymbolAtLocation(name))),
    }));
  });
}

const crossings = paths.flatMap(importsIn).filter(({ file, from }) => gameOf(file) !== gameOf(from));

test.each(BUILT_IN_GAMES)('%s takes from the rest of Parlor only what the kit exports', (game) => {
  const taken = crossings.filter(({ file }) => gameOf(file) === game);
  expect(taken.length).toBeGreaterThan(0);
  expect(taken.filter(({ isInKit }) => !isInKit)).toEqual([]);
  expect([...kit].filter(({ declarations }) => !declarations)).toEqual([]);
});

test('only the list of games imports from a game', () => {
  expect(crossings.filter(({ from }) => gameOf(from)).map(({ file, from }) => `${file} ${from}`)).toEqual(
    BUILT_IN_GAMES.map((game) => `commands/load-games.ts commands/${game}/game.js`),
  );
});
