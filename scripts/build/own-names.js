// Which property names the minifier may shorten. It renames a name everywhere, so one doubtful use keeps it.
const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');
const { ROOT } = require('../paths');
const { shortNames } = require('./short-names');
const { declarationsOf, isClassMember, isInComponent, isOurs, nodesIn, propertyUse, wordsIn } = require('./syntax');

/** Browser tests reach these through a component. */
const READ_BY_TESTS = ['describeModeButton', 'walker', 'veil', 'darkness', 'foot'];

/** Every word in A-Frame and three.js, which read and write properties of ours by name. */
function wordsOfAFrame() {
  return wordsIn(fs.readFileSync(path.join(ROOT, 'node_modules/aframe/dist/aframe-master.min.js'), 'utf8'));
}

function isDeclaredByUs(checker, type, name) {
  const isMember = (node) => isOurs(node.getSourceFile()) && (isClassMember(node) || ts.isTypeElement(node));
  return !!declarationsOf(checker, type, name)?.every(isMember);
}

/**
 * A short name for each member of our inner classes that the compiler traces to our own declarations at every use,
 * and that appears in no text, in no component, nowhere in the catalog and nowhere in A-Frame.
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
    (isInComponent(node) ? kept : members).add(node.name.text);
  }
  for (const node of nodes) {
    const [name, ownerType] = propertyUse(checker, node);
    if (members.has(name) && !kept.has(name) && !isDeclaredByUs(checker, ownerType(), name)) kept.add(name);
  }
  const shortened = [...members].filter((name) => !kept.has(name));
  return shortNames(checker, nodes, shortened);
}

module.exports = { ownNames };
