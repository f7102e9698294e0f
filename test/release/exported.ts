import { createRequire } from 'node:module';
import { relative } from 'node:path';
import ts from 'typescript';
import { packagePath } from '../../src/paths.js';

/** The names that an entry such as `./felli` exports: values as built, and types from the source. */
export async function exportedBy(entry: string) {
  const built = createRequire(import.meta.url).resolve(`parlor-bot${entry.slice(1)}`);
  const source = packagePath(`src/${relative(packagePath('dist'), built).replace(/js$/, 'ts')}`);
  const program = ts.createProgram([source], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)));
  const isType = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Type;
  const types = symbols.filter(isType).map(({ name }) => name);
  return { values: Object.keys(await import(built)).sort(), types: types.sort() };
}
