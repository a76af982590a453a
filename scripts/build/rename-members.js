// Puts the short names that own-names.js chose into a file as it is compiled, so that the source map holds.
const ts = require('typescript');

const { factory } = ts;

/** A transformer to run after the compiler's own. `names` has the new name for each place where an old one ends. */
const renameMembers = (names) => (context) => {
  function visit(original) {
    const node = ts.visitEachChild(original, visit, context);
    const old = ts.isBindingElement(node) ? (node.propertyName ?? node.name) : node.name;
    const short = old && names.get(old.end);
    if (!short) return node;
    const name = ts.setTextRange(factory.createIdentifier(short), old);
    // In these two, one word is a member and a variable.
    if (ts.isShorthandPropertyAssignment(node)) {
      const fallback = node.objectAssignmentInitializer;
      return factory.createPropertyAssignment(name, fallback ? factory.createAssignment(old, fallback) : old);
    }
    if (ts.isBindingElement(node))
      return factory.updateBindingElement(node, undefined, name, node.name, node.initializer);
    if (ts.isParameter(node)) return node;
    return ts.visitEachChild(node, (child) => (child === old ? name : child), context);
  }
  return visit;
};

module.exports = { renameMembers };
