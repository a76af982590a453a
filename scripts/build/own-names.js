// Which property names the minifier may shorten. It renames a name everywhere, so one doubtful use keeps it.
const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');
const { ROOT, relativePath } = require('../paths');

/** Pages and tests can reach every member of a component. */
const COMPONENT_FILE = /^src\/(components\/|aframe\/component\.ts)/;
/** Browser tests reach these through a component. */
const READ_BY_TESTS = ['describeModeButton'];

const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];
const isOurs = (file) => !file.isDeclarationFile;
const isClassMember = (node) => ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);

/** Every word in A-Frame and three.js, which read and write properties of ours by name. */
function wordsOfAFrame() {
  return wordsIn(fs.readFileSync(path.join(ROOT, 'node_modules/aframe/dist/aframe-master.min.js'), 'utf8'));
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
  if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent))
    return [node.name?.text, () => checker.getContextualType(node.parent)];
  return [];
}

function isDeclaredByUs(checker, type, name) {
  const property = type && checker.getApparentType(type.getNonNullableType()).getProperty(name);
  const isMember = (node) => isOurs(node.getSourceFile()) && (isClassMember(node) || ts.isTypeElement(node));
  return !!property?.declarations?.every(isMember);
}

/**
 * The members of our inner classes that the compiler traces to our own declarations at every use, and that appear
 * in no text, in no component, nowhere in the catalog and nowhere in A-Frame.
 */
function ownNames(program, catalog) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const nodes = files.flatMap((file) => [...nodesIn(file)]);
  const kept = new Set([...READ_BY_TESTS, ...wordsOfAFrame(), ...wordsIn(JSON.stringify(catalog))]);
  const members = new Set();
  for (const node of nodes) {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    if (isText && !ts.isImportDeclaration(node.parent)) wordsIn(node.text).forEach((word) => kept.add(word));
    if (!node.name || !ts.isIdentifier(node.name) || !isClassMember(node)) continue;
    const isComponent = COMPONENT_FILE.test(relativePath(ROOT, node.getSourceFile().fileName));
    (isComponent ? kept : members).add(node.name.text);
  }
  for (const node of nodes) {
    const [name, ownerType] = propertyUse(checker, node);
    if (members.has(name) && !kept.has(name) && !isDeclaredByUs(checker, ownerType(), name)) kept.add(name);
  }
  return {
    shortened: [...members].filter((name) => !kept.has(name)).sort(),
    // A new name must not hide one that a class of three.js has, such as `up`.
    taken: [...kept].filter((name) => name.length <= 2).sort(),
  };
}

module.exports = { ownNames };
