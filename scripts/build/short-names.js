// Gives short names to properties. Members of different classes share the same few letters, which gzip 1% smaller.
const ts = require('typescript');
const { propertyUse } = require('./syntax');

/** The commonest in minified code come first. */
const LETTERS = 'etsinrohacludpfmgwybvxkjqz';

/** A capital, and then a small letter too. Names of one small letter are left for private members. */
const nameAt = (index) =>
  LETTERS[index % LETTERS.length].toUpperCase() + (LETTERS[Math.floor(index / LETTERS.length) - 1] ?? '');

/** For each name, those that are members of the same class, inherited ones included. */
function findNeighbours(checker, nodes, names) {
  const neighbours = new Map(names.map((name) => [name, new Set()]));
  for (const { symbol } of nodes.filter(ts.isClassLike)) {
    const types = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
    const members = types.flatMap((type) => type.getProperties().map(({ name }) => name));
    for (const name of members) for (const other of members) neighbours.get(name)?.add(other);
  }
  return neighbours;
}

/** Whether it is a member that a plain object can have, or that may be looked for on an object that lacks it. */
const isLoose = (node) =>
  (ts.isTypeElement(node) && !!node.questionToken) ||
  (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent));

function copiedBy(node) {
  if (ts.isSpreadAssignment(node)) return [node.expression];
  return ts.isCallExpression(node) && node.expression.getText() === 'Object.assign' ? [...node.arguments] : [];
}

/** A short name for each of `names`. Two share one only if classes alone have them, and no class has both. */
function shortNames(checker, nodes, names) {
  const neighbours = findNeighbours(checker, nodes, names);
  const loose = new Set(nodes.filter(isLoose).map(({ name }) => name?.text));
  // What is copied from one object to another could meet any name there.
  for (const copied of nodes.flatMap(copiedBy)) {
    const members = checker.getTypeAtLocation(copied).getProperties();
    for (const { name } of members) loose.add(name);
    if (members.some(({ name }) => name.startsWith('#')))
      throw new Error(`${copied.parent.getText()} would mix private members, which are plain ones once minified.`);
  }
  // No property that the source names, such as `x`, is hidden by a new name.
  const taken = new Set(nodes.map((node) => propertyUse(checker, node)[0]));
  const short = new Map();
  const shorten = (name) => {
    const beside = new Set([...neighbours.get(name)].map((other) => short.get(other) ?? other));
    let index = 0;
    while (taken.has(nameAt(index)) || beside.has(nameAt(index))) index++;
    short.set(name, nameAt(index));
    return nameAt(index);
  };
  for (const shared of names.filter((name) => !loose.has(name)).map(shorten)) taken.add(shared);
  for (const name of names.filter((one) => loose.has(one))) taken.add(shorten(name));
  return short;
}

module.exports = { LETTERS, shortNames };
