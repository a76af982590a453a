// The rollup plugins that make a script small.
const MagicString = require('magic-string');
const { minify } = require('terser');
const { codeOrderPlugin } = require('./code-order');
const { nameAt } = require('./short-names');
const { walk } = require('./syntax');

/** With `reduce_funcs`, a function that has one caller is moved into it, as a closure that is garbage after each call. */
const COMPRESS = { passes: 2, reduce_funcs: false };

const nameOf = ({ type, name }) => (type === 'PrivateIdentifier' ? `#${name}` : name);

/** The public fields that are declared with no value, as a `readonly` parameter's is, and that the constructor sets. */
function needlessFields({ body }) {
  const statements = body.find(({ kind }) => kind === 'constructor')?.value.body.body ?? [];
  const set = statements
    .flatMap(({ expression }) => expression?.expressions ?? expression ?? [])
    .filter(({ operator, left }) => operator === '=' && left.object?.type === 'ThisExpression' && !left.computed)
    .map(({ left }) => nameOf(left.property));
  const isBare = ({ type, key, value }) => type === 'PropertyDefinition' && key.type === 'Identifier' && !value;
  return body.filter((member) => isBare(member) && set.includes(member.key.name));
}

/** Drops words that change nothing. A script's outermost constants stay `const`, which lets V8 inline their values. */
const fewerWordsPlugin = {
  name: 'fewer-words',
  renderChunk(code, _chunk, { sourcemap }) {
    const edited = new MagicString(code);
    walk(this.parse(code), (node, depth) => {
      if (node.kind === 'const' && depth > 1) edited.update(node.start, node.start + 'const'.length, 'let');
      if (node.type === 'ClassBody') for (const { start, end } of needlessFields(node)) edited.remove(start, end);
    });
    return { code: edited.toString(), map: sourcemap ? edited.generateMap({ hires: 'boundary' }) : null };
  },
};

const terserPlugin = {
  name: 'terser',
  renderChunk: (code, _chunk, { sourcemap }) =>
    minify(code, {
      ecma: 2022,
      compress: { ...COMPRESS },
      format: { ascii_only: true },
      sourceMap: !!sourcemap,
    }),
};

/** Adds to `classes` the private names that are used inside each outermost class below a node. */
function findPrivateNames(node, classes, uses) {
  if (node.type === 'PrivateIdentifier') uses.push(node);
  if (node.type === 'ClassBody' && !uses) classes.push((uses = []));
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') findPrivateNames(child, classes, uses);
  }
  return classes;
}

/** Terser gives the private members that keep their `#` different names in every class. The same few gzip better. */
const privateNamesPlugin = {
  name: 'private-names',
  renderChunk(code, _chunk, { sourcemap }) {
    const renamed = new MagicString(code);
    for (const uses of findPrivateNames(this.parse(code), [])) {
      const names = [...new Set(uses.map(({ name }) => name))];
      for (const { name, start, end } of uses) renamed.update(start, end, `#${nameAt(names.indexOf(name))}`);
    }
    return { code: renamed.toString(), map: sourcemap ? renamed.generateMap({ hires: 'boundary' }) : null };
  },
};

const MINIFY_PLUGINS = [fewerWordsPlugin, terserPlugin, privateNamesPlugin, codeOrderPlugin];

module.exports = { MINIFY_PLUGINS };
