// Every way in which the source passes a value from one type to another, or uses its keys as text.
const ts = require('typescript');
const { TypeFamilies } = require('./type-families');
const { isOurs } = require('./syntax');

const { SyntaxKind } = ts;
const CHOICES = [SyntaxKind.QuestionQuestionToken, SyntaxKind.BarBarToken];
const TESTERS = ['every', 'filter', 'find', 'findIndex', 'some'];

const isChoice = (node) => ts.isBinaryExpression(node) && CHOICES.includes(node.operatorToken.kind);
/** The compiler may take it to hold `any`, but it holds nothing. */
const isEmpty = (node) => node.elements?.length === 0 || (ts.isNewExpression(node) && node.getText() === 'new Map()');

/** Whether all that matters is if the value is true: in a condition, or as the answer to `filter` and its like. */
function isOnlyTested(node) {
  const { parent } = node;
  const isAnd = parent.operatorToken?.kind === SyntaxKind.AmpersandAmpersandToken;
  if (isAnd || isChoice(parent) || ts.isParenthesizedExpression(parent)) return isOnlyTested(parent);
  if (ts.isArrowFunction(parent)) return TESTERS.includes(parent.parent.expression?.name?.text);
  return ts.isIfStatement(parent) || parent.condition === node || parent.operator === SyntaxKind.ExclamationToken;
}

/** The variable that takes its type from this value and others: `let found;` or `const found = [];`. */
function openVariableOf(checker, { parent }) {
  const isPush = ts.isCallExpression(parent) && parent.expression.name?.text === 'push';
  const target = isPush ? parent.expression.expression : ts.isAssignmentExpression(parent) && parent.left;
  const variable = target && checker.getSymbolAtLocation(target)?.valueDeclaration;
  if (!variable || variable.type || !ts.isVariableStatement(variable.parent.parent ?? variable)) return undefined;
  return (isPush ? ['[]'] : [undefined, 'null']).includes(variable.initializer?.getText()) ? variable : undefined;
}

/** The two sides of `a ?? b` are followed as the whole, since the compiler expects `b` to be like `a`. */
const isPassed = (node) =>
  !!node.parent &&
  ts.isExpression(node) &&
  node !== node.parent.name &&
  !ts.isLiteralExpression(node) &&
  !ts.isPartOfTypeNode(node) &&
  !isChoice(node.parent);

/** The object whose keys a node uses as text. */
function keyedBy(checker, node) {
  if (ts.isForInStatement(node)) return node.expression;
  if (node.operatorToken?.kind === SyntaxKind.InKeyword) return node.right;
  if (ts.isBindingElement(node) && node.propertyName && !ts.isIdentifier(node.propertyName)) return node.parent;
  if (!ts.isElementAccessExpression(node)) return undefined;
  return checker.getTypeAtLocation(node.argumentExpression).flags & ts.TypeFlags.NumberLike
    ? undefined
    : node.expression;
}

function findFamilies(checker, nodes) {
  const families = new TypeFamilies(checker);
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const meet = (node, type) => isEmpty(node) || isOnlyTested(node) || families.meet(typeOf(node), type);

  function followResult(node) {
    const owner = ts.findAncestor(node, ts.isFunctionLike);
    const result = checker.getSignatureFromDeclaration(owner).getReturnType();
    if (owner.asteriskToken)
      meet(node.expression, checker.getTypeArguments(result)[ts.isReturnStatement(node) ? 1 : 0]);
    else meet(node.expression, checker.getAwaitedType(result));
  }

  /** For each variable such as `let found;`, the values that it is given. */
  const valuesOf = new Map();

  function followValue(node) {
    const wanted = checker.getContextualType(node);
    if (!wanted) return;
    const target = openVariableOf(checker, node);
    if (!target) return meet(node, wanted);
    valuesOf.set(target, [...(valuesOf.get(target) ?? []), node]);
    for (const other of valuesOf.get(target)) meet(node, typeOf(other));
  }

  function followCopy(source, target) {
    if (
      typeOf(source)
        .getProperties()
        .some(({ name }) => name.startsWith('#'))
    )
      throw new Error(`${source.parent.getText()} would copy private members, which are plain ones once minified.`);
    meet(source, typeOf(target));
  }

  function followClass(node) {
    const type = checker.getDeclaredTypeOfSymbol(node.symbol);
    families.join([node, ...families.holdersOf(type)]);
    for (const parent of (node.heritageClauses ?? []).flatMap(({ types }) => types))
      families.meet(type, typeOf(parent));
  }

  /** Where the compiler works out one type from several values, it may drop a type that fits another. */
  function followSeveral(node) {
    const meetAll = (values, type) => values.forEach((value) => meet(value, type));
    if (ts.isConditionalExpression(node)) meetAll([node.whenTrue, node.whenFalse], typeOf(node));
    else if (isChoice(node)) meetAll([node.left, node.right], typeOf(node));
    else if (ts.isArrayLiteralExpression(node) && !checker.isTupleType(typeOf(node)))
      meetAll(node.elements, typeOf(node).getNumberIndexType());
    else if ((ts.isReturnStatement(node) || ts.isYieldExpression(node)) && node.expression && !node.asteriskToken)
      followResult(node);
  }

  function followCall(call) {
    const given = call.arguments ?? [];
    const callee = call.expression.getText();
    if (callee === 'Object.assign') return given.slice(1).forEach((source) => followCopy(source, given[0]));
    if (/^Object\.(keys|values|entries|hasOwn)$/.test(callee)) return families.keepKeys(typeOf(given[0]));
    const declaration = checker.getResolvedSignature(call)?.declaration;
    if (!declaration) return;
    if (isOurs(declaration.getSourceFile())) {
      const parameters = [declaration, declaration.parent].flatMap((one) => one.typeParameters ?? []).map(typeOf);
      if (!parameters.length) return;
      const written = checker.getSignatureFromDeclaration(declaration);
      given.forEach((one, index) => families.bind(typeOf(one), written.getTypeParameterAtPosition(index), parameters));
      families.bind(typeOf(call), written.getReturnType(), parameters);
    } else if (/^(Object|Reflect)\.|^(Proxy|structuredClone|CustomEvent)$/.test(callee)) {
      for (const one of given) families.expose(typeOf(one));
    }
  }

  for (const node of nodes) {
    if (isPassed(node)) followValue(node);
    followSeveral(node);
    const keyed = keyedBy(checker, node);
    if (keyed) families.keepKeys(typeOf(keyed));
    else if (ts.isCallOrNewExpression(node)) followCall(node);
    else if (ts.isAssertionExpression(node)) meet(node.expression, typeOf(node));
    else if (ts.isSpreadAssignment(node)) followCopy(node.expression, node.parent);
    else if (ts.isObjectLiteralExpression(node)) families.join([node, ...families.holdersOf(typeOf(node))]);
    else if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) followClass(node);
    else if (ts.isTypePredicateNode(node) && node.type) meet(node.parameterName, typeOf(node.type));
  }
  return families;
}

module.exports = { findFamilies };
