// Checks the English catalogues against the code: tsc finds a wrong key, and this finds a wrong argument, a message
// that does not parse and a key that nothing uses. Usage: tsx scripts/check-words.ts [PROJECT_FOLDER]
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';
import { readMessages } from './check-words/messages.js';
import { type Use, usesIn } from './check-words/uses.js';

const root = resolve(process.argv[2] ?? '.');
const messages = readMessages(root);
const faults = new Set<string>();
/** The files that have been read, as the two projects share some. */
const read = new Set<string>();
/** Working out types takes most of the time, and a file with none of these names handles no phrase. */
const HANDLES_PHRASES = /\b(?:words|catalogue|phrase|language|english|refuse)\b|\bt\(/i;

function report(node: ts.Node, fault: string): void {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  faults.add(`${relative(root, file.fileName)}:${line + 1}: ${fault}`);
}

function usesInProject(path: string): Use[] {
  const { config, error } = ts.readConfigFile(path, ts.sys.readFile);
  if (error) throw new Error(ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeInfo };
  const roots = fileNames.filter((name) => HANDLES_PHRASES.test(ts.sys.readFile(name) ?? ''));
  const program = ts.createProgram(roots, options, host);
  const files = program
    .getSourceFiles()
    .filter(({ isDeclarationFile, fileName }) => !isDeclarationFile && !fileName.endsWith('.json'))
    .filter(({ fileName, text }) => !read.has(fileName) && HANDLES_PHRASES.test(text));
  for (const { fileName } of files) read.add(fileName);
  return usesIn(files, program.getTypeChecker());
}

function check({ node, keys, args, into }: Use): void {
  for (const key of keys) if (!messages.has(key)) report(node, `${key} is in no catalogue of that name`);
  if (!args || !keys.every((key) => messages.get(key)?.placeholders)) return;
  const wanted = keys.flatMap((key) => messages.get(key)?.placeholders?.map((one) => ({ key, ...one })) ?? []);
  // A phrase that is kept in a property must do with what every reader of that property gives it.
  const readers = into ? uses.filter(({ from }) => from === into) : [];
  const offers = readers.length > 0 ? readers.map((reader) => reader.args) : [args];
  for (const offer of offers)
    for (const { key, name, isNumber } of wanted) {
      const given = offer?.get(name);
      if (!given || given.isOptional) report(node, `${key} is not given {${name}}`);
      else if (isNumber && !given.isNumber) report(node, `${key} needs a number for {${name}}`);
    }
  for (const name of args.keys()) {
    if (!wanted.some((one) => one.name === name)) report(node, `{${name}} is not in ${keys.join(' or ')}`);
  }
}

const uses = ['tsconfig.json', 'web/tsconfig.json'].flatMap((path) => usesInProject(resolve(root, path)));
uses.filter(({ keys }) => keys.length > 0).forEach(check);
const used = new Set(uses.flatMap(({ keys }) => keys));
for (const [key, { node, error }] of messages) {
  if (error) report(node, `${key} does not parse: ${error}`);
  if (!used.has(key)) report(node, `${key} is never used`);
}

console.log([...faults].join('\n') || `All ${messages.size} messages are used, with the right arguments.`);
process.exitCode = faults.size > 0 ? 1 : 0;
