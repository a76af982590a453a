// Leaves out of a part's script the methods that only other parts call. Neither rollup nor terser shakes a class.
const path = require('node:path');
const MagicString = require('magic-string');
const ts = require('typescript');
const { declarationsOf, isInComponent, isOurs, nodesIn, propertyUse, walk } = require('./syntax');

/** Code that we cannot see may call the methods of a component, or of a class that extends or stands for another's. */
function isClosed(checker, owner) {
  const parents = (owner.heritageClauses ?? []).flatMap(({ types }) => types);
  const isOwnType = (parent) => checker.getTypeAtLocation(parent).symbol?.declarations.every(isInOurFile);
  return !!owner.name && !isInComponent(owner) && parents.every(isOwnType);
}

const isInOurFile = (node) => isOurs(node.getSourceFile());
const isMethod = (node) => (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && ts.isClassLike(node.parent);
/** With no private member, a class is only a shape, which another can stand in for. */
const isNominal = ({ members }) => members.some(({ name }) => name && ts.isPrivateIdentifier(name));

/** The methods and accessors in these files that no running code in them can reach, as "Class.shortName". */
function findUnused(checker, files, names) {
  const shortName = (name) => names.get(path.resolve(name.getSourceFile().fileName))?.get(name.end) ?? name.text;
  const keyOf = ({ parent, name }) => `${parent.name.text}.${shortName(name)}`;
  const nodes = files.flatMap((file) => [...nodesIn(file)]);
  const methods = nodes.filter((node) => isMethod(node) && node.name.text && isClosed(checker, node.parent));
  const isCandidate = new Set(methods);
  const unused = new Set(methods);

  /** A use reaches the method of its own class. Through an interface, `any` or text, it reaches all of that name. */
  function reachedBy(node) {
    const [name, ownerType] = ts.isStringLiteral(node) ? [node.text] : propertyUse(checker, node);
    const named = name ? [...unused].filter((method) => method.name.escapedText === name) : [];
    if (!named.length || !ownerType || name.startsWith('#')) return named;
    const declarations = declarationsOf(checker, ownerType(), name);
    if (!declarations || declarations.some((one) => isInOurFile(one) && !(isMethod(one) && isNominal(one.parent))))
      return named;
    const mayOverride = ({ parent }) => parent.heritageClauses && declarations.some(isInOurFile);
    return named.filter((method) => declarations.includes(method) || mayOverride(method));
  }

  const pending = [...files];
  for (const node of pending) {
    for (const method of reachedBy(node)) if (unused.delete(method)) pending.push(method);
    ts.forEachChild(node, (child) => void (isCandidate.has(child) || pending.push(child)));
  }
  // Two classes may have one name.
  const inUse = new Set(nodes.filter((node) => isMethod(node) && node.parent.name && !unused.has(node)).map(keyOf));
  return new Set([...unused].map(keyOf).filter((key) => !inUse.has(key)));
}

const unusedMethodsPlugin = (program, names) => ({
  name: 'unused-methods',
  renderChunk(code, { moduleIds }) {
    const files = program.getSourceFiles().filter(({ fileName }) => moduleIds.includes(path.resolve(fileName)));
    const unused = findUnused(program.getTypeChecker(), files, names);
    const shaken = new MagicString(code);
    walk(this.parse(code), ({ type, id, body }) => {
      if (type !== 'ClassDeclaration') return;
      // Rollup numbers the names that clash.
      const owner = id.name.replace(/\$\w+$/, '');
      for (const { key, start, end } of body.body) {
        if (unused.has(`${owner}.${key?.type === 'PrivateIdentifier' ? '#' : ''}${key?.name}`))
          shaken.remove(start, end);
      }
    });
    return shaken.toString();
  },
});

module.exports = { unusedMethodsPlugin };
