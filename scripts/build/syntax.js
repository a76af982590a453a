// Ways through the compiler's trees, and through rollup's.
const ts = require('typescript');
const { ROOT, relativePath } = require('../paths');

/** Pages and tests can reach every member of a component. */
const COMPONENT_FILE = /^src\/(components\/|aframe\/component\.ts)/;

const isOurs = (file) => !file.isDeclarationFile;
const isClassMember = (node) => ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);
const isInLiteral = (node) => ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent);
const isMember = (node) => !!node.name && (isClassMember(node) || ts.isTypeElement(node) || isInLiteral(node));
const isInComponent = (node) => COMPONENT_FILE.test(relativePath(ROOT, node.getSourceFile().fileName));

/** Whether `key` is new to the set that `map` has for `owner`. */
function addTo(map, owner, key) {
  if (!map.has(owner)) map.set(owner, new Set());
  return !map.get(owner).has(key) && !!map.get(owner).add(key);
}

function* nodesIn(node) {
  const pending = [node];
  for (const next of pending) {
    yield next;
    ts.forEachChild(next, (child) => void pending.push(child));
  }
}

/** The name of the property that a node reads or writes, and a way to get the type that it belongs to. */
function propertyUse(checker, node) {
  if (ts.isPropertyAccessExpression(node)) return [node.name.text, () => checker.getTypeAtLocation(node.expression)];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return [(node.propertyName ?? node.name).text, () => checker.getTypeAtLocation(node.parent)];
  // A literal with no declared type may be a table, whose keys are looked up or shown as text.
  if (isInLiteral(node)) return [node.name?.text, () => checker.getContextualType(node.parent)];
  return [];
}

function declarationsOf(checker, type, name) {
  return type && checker.getApparentType(type.getNonNullableType()).getProperty(name)?.declarations;
}

/** Calls `visit` with each node of rollup's tree, and with the number of functions that it is inside. */
function walk(node, visit, depth = 0) {
  visit(node, depth);
  const inner = node.params ? depth + 1 : depth;
  for (const child of Object.values(node)) if (child && typeof child === 'object') walk(child, visit, inner);
}

module.exports = { addTo, declarationsOf, isInComponent, isMember, isOurs, nodesIn, propertyUse, walk };
