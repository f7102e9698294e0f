import ts from 'typescript';

/** A place in the code that has one of some phrases in hand. */
export interface Use {
  readonly node: ts.Node;
  readonly keys: readonly string[];
  /**
   * Present where the type forgets the key, which is the last chance to check: the arguments that are given there.
   * Until then a phrase is only being passed on.
   */
  readonly args?: ReadonlyMap<string, { readonly isNumber: boolean; readonly isOptional: boolean }>;
  /** The declared property that the phrase is put in, whose readers may bring the arguments. */
  readonly into?: string;
  /** The declared property that a phrase of no known key is read from. */
  readonly from?: string;
}

/** How far into groups and lists of phrases to look. */
const DEEPEST_GROUP = 4;

const alternatives = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);

/** The whole of a choice such as `won ? a : (b ?? c)`, from any of its branches. */
function wholeChoice(node: ts.Expression): ts.Expression {
  const { parent } = node;
  const { QuestionQuestionToken, BarBarToken } = ts.SyntaxKind;
  const isBranch =
    ts.isParenthesizedExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && [QuestionQuestionToken, BarBarToken].includes(parent.operatorToken.kind));
  return isBranch ? wholeChoice(parent) : node;
}

/** Names a property by where it is declared, which is the same in every project. */
function placeOf(property: ts.Symbol | undefined): string | undefined {
  const declaration = property?.declarations?.find(ts.isPropertySignature);
  return declaration && `${declaration.getSourceFile().fileName}:${declaration.pos}`;
}

/** Whether an expression can give a phrase that none of its parts is seen to give. */
const isSource = (node: ts.Expression): boolean =>
  !ts.isLiteralExpression(node) &&
  !ts.isObjectLiteralExpression(node) &&
  !ts.isArrayLiteralExpression(node) &&
  !ts.isFunctionLike(node) &&
  // What is called, and what is thrown away, is no phrase.
  !(ts.isCallOrNewExpression(node.parent) && node.parent.expression === node) &&
  !ts.isExpressionStatement(node.parent);

/** Every use of a phrase whose key is known from its type, and every reading of a property that holds any phrase. */
export function usesIn(files: readonly ts.SourceFile[], checker: ts.TypeChecker): Use[] {
  const uses: Use[] = [];

  function member(type: ts.Type, name: string): ts.Type | undefined {
    const property = type.getProperty(name);
    return property ? checker.getTypeOfSymbol(property) : type.getStringIndexType();
  }

  /** The `Key` of each `Phrase<Key>` that a type may be. */
  function keyTypes(type: ts.Type): ts.Type[] {
    const phrases = alternatives(type).filter((one) => one.getProperty('key') && one.getProperty('english'));
    return phrases.flatMap((one) => alternatives(member(one, 'key') ?? one));
  }

  const keysOf = (type: ts.Type): string[] => keyTypes(type).flatMap((key) => (key.isStringLiteral() ? key.value : []));

  const holders = Array.from({ length: DEEPEST_GROUP + 1 }, () => new Map<ts.Type, boolean>());

  /** Whether a type is, or holds, a phrase of a known key. Nearly none is, so each answer is kept. */
  function holdsKeys(type: ts.Type | undefined, depth = 0): boolean {
    const known = holders[depth];
    if (!type || !known) return false;
    const holds =
      known.get(type) ??
      (keysOf(type).length > 0 ||
        alternatives(type).some((one) => {
          if (!(one.flags & ts.TypeFlags.Object)) return false;
          if (checker.isArrayLikeType(one)) return holdsKeys(one.getNumberIndexType(), depth + 1);
          // A library's own members cannot be our phrases, and lead through all of its types.
          const own = one.getProperties().filter((it) => !it.declarations?.[0]?.getSourceFile().isDeclarationFile);
          return own.some((property) => holdsKeys(checker.getTypeOfSymbol(property), depth + 1));
        }));
    known.set(type, holds);
    return holds;
  }

  /** The keys that are forgotten when a phrase, or a group or list of them, is taken as a `target`. */
  function forgotten(source?: ts.Type, target?: ts.Type, depth = 0): string[] {
    if (!source || !target || source === target || !holdsKeys(source, depth)) return [];
    if (keyTypes(target).some(({ flags }) => flags & ts.TypeFlags.String) && keysOf(source).length)
      return keysOf(source);
    return alternatives(source).flatMap((from) =>
      alternatives(target).flatMap((to) => {
        if (checker.isArrayLikeType(from))
          return forgotten(from.getNumberIndexType(), to.getNumberIndexType(), depth + 1);
        if (!(from.flags & ts.TypeFlags.Object)) return [];
        return from.getProperties().flatMap(({ name }) => forgotten(member(from, name), member(to, name), depth + 1));
      }),
    );
  }

  /** What follows an argument of a call, if the function takes it as `Args`. */
  function argsAfter(node: ts.Expression): Use['args'] {
    const all = ts.isCallOrNewExpression(node.parent) ? node.parent.arguments : undefined;
    const next = all?.includes(node) ? all[all.indexOf(node) + 1] : undefined;
    if (!next || !checker.getContextualType(next)?.getNonNullableType().getStringIndexType()) return undefined;
    return new Map(
      checker.getPropertiesOfType(checker.getTypeAtLocation(next)).map((property) => {
        const isNumber = checker.isTypeAssignableTo(checker.getTypeOfSymbol(property), checker.getNumberType());
        return [property.name, { isNumber, isOptional: Boolean(property.flags & ts.SymbolFlags.Optional) }];
      }),
    );
  }

  /** The type that an expression is taken as: a declared one, or else one inferred from it and its fellows. */
  function targetOf(node: ts.Expression): ts.Type | undefined {
    const { parent } = node;
    const declared = checker.getContextualType(node);
    if (declared) return declared;
    if (ts.isArrayLiteralExpression(parent)) return checker.getTypeAtLocation(parent).getNumberIndexType();
    const returner = ts.isReturnStatement(parent) ? ts.findAncestor(parent, ts.isFunctionLike) : undefined;
    return returner ? checker.getSignatureFromDeclaration(returner)?.getReturnType() : checker.getTypeAtLocation(node);
  }

  function branchesOf(node: ts.Expression): ts.Expression[] {
    const branches: ts.Expression[] = [];
    node.forEachChild((child) => {
      if (ts.isExpression(child) && wholeChoice(child) !== child) branches.push(...branchesOf(child));
    });
    return branches.length ? branches : [node];
  }

  function propertyWritten({ parent }: ts.Expression): ts.Symbol | undefined {
    if (!ts.isPropertyAssignment(parent) && !ts.isShorthandPropertyAssignment(parent)) return undefined;
    const holder = checker.getContextualType(parent.parent);
    return holder && alternatives(holder).flatMap((one) => one.getProperty(parent.name.getText()) ?? [])[0];
  }

  function propertyRead(node: ts.Expression): ts.Symbol | undefined {
    const symbol = checker.getSymbolAtLocation(node);
    const binding = symbol?.valueDeclaration;
    if (!binding || !ts.isBindingElement(binding)) return symbol;
    return checker.getTypeAtLocation(binding.parent).getProperty((binding.propertyName ?? binding.name).getText());
  }

  function note(node: ts.Expression): void {
    const types = branchesOf(node)
      .filter(isSource)
      .map((branch) => checker.getTypeAtLocation(branch));
    if (!types.some((type) => holdsKeys(type))) {
      const from = types.some((type) => keyTypes(type).length) ? placeOf(propertyRead(node)) : undefined;
      if (from) uses.push({ node, keys: [], args: argsAfter(node) ?? new Map(), from });
      return;
    }
    const keys = types.flatMap(keysOf);
    const args = keys.length ? argsAfter(node) : undefined;
    const bare = args ? [] : types.flatMap((type) => forgotten(type, targetOf(node)));
    if (keys.length) uses.push({ node, keys, args });
    if (bare.length) uses.push({ node, keys: bare, args: new Map(), into: placeOf(propertyWritten(node)) });
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    const isName = ts.getNameOfDeclaration(node.parent as ts.Declaration) === node;
    const isValue = !isName || ts.isShorthandPropertyAssignment(node.parent);
    if (ts.isExpression(node) && isValue && wholeChoice(node) === node) note(node);
    node.forEachChild(visit);
  }

  for (const file of files) file.forEachChild(visit);
  return uses;
}
