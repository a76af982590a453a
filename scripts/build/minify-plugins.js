// The rollup plugins that make a script small.
const MagicString = require('magic-string');
const { minify } = require('terser');
const { LETTERS } = require('./short-names');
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

const terserPlugin = (names) => ({
  name: 'terser',
  renderChunk: (code, _chunk, { sourcemap }) =>
    minify(code, {
      ecma: 2022,
      compress: { ...COMPRESS },
      mangle: {
        properties: { regex: new RegExp(`^(${[...names.keys()].join('|')})$`), cache: { props: new Map(names) } },
      },
      format: { ascii_only: true },
      sourceMap: !!sourcemap,
    }),
});

/** Adds each outermost class below a node to `classes`, with the private names that are used inside it. */
function findPrivateNames(node, classes, uses) {
  if (node.type === 'PrivateIdentifier') uses.push(node);
  if (node.body?.type === 'ClassBody' && !uses) classes.push({ owner: node, uses: (uses = []) });
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') findPrivateNames(child, classes, uses);
  }
  return classes;
}

/**
 * Terser gives private members different names in every class. The same few names in each gzip 2% smaller, and 1%
 * more with no `#`. That stays where a name could meet another class's, which covers every component.
 */
const privateNamesPlugin = {
  name: 'private-names',
  renderChunk(code, _chunk, { sourcemap }) {
    const renamed = new MagicString(code);
    const tree = this.parse(code);
    const parents = new Set();
    const properties = new Set();
    walk(tree, ({ superClass, computed, property, key }) => {
      if (superClass) parents.add(superClass.name);
      if (!computed && (property ?? key)) properties.add(nameOf(property ?? key));
    });
    const unclaimed = [...LETTERS].filter((letter) => !properties.has(letter));
    for (const { owner, uses } of findPrivateNames(tree, [])) {
      const names = [...new Set(uses.map(({ name }) => name))];
      const isAlone = owner.type === 'ClassDeclaration' && !owner.superClass && !parents.has(owner.id.name);
      for (const { name, start, end } of uses) {
        const index = names.indexOf(name);
        const plain = isAlone && unclaimed[index];
        // Minified code needs no space before a #.
        const gap = /[\w$]/.test(code[start - 1]) ? ' ' : '';
        renamed.update(start, end, plain ? gap + plain : `#${LETTERS[index] ?? `_${index}`}`);
      }
    }
    return { code: renamed.toString(), map: sourcemap ? renamed.generateMap({ hires: 'boundary' }) : null };
  },
};

/** `names` is what `ownNames` found. */
const minifyPlugins = (names) => [fewerWordsPlugin, terserPlugin(names), privateNamesPlugin, fewerWordsPlugin];

module.exports = { minifyPlugins };
