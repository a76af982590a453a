// The rollup plugins that make a script small.
const MagicString = require('magic-string');
const { minify } = require('terser');

/** With `reduce_funcs`, a function that has one caller is moved into it, as a closure that is garbage after each call. */
const COMPRESS = { passes: 2, reduce_funcs: false };
/** The commonest in minified code come first. */
const LETTERS = 'etsinrohacludpfmgwybvxkjqz';

const terserPlugin = ({ shortened, taken }) => ({
  name: 'terser',
  renderChunk: (code, _chunk, { sourcemap }) =>
    minify(code, {
      ecma: 2022,
      compress: { ...COMPRESS },
      mangle: { properties: { regex: new RegExp(`^(${shortened.join('|')})$`), reserved: [...taken] } },
      format: { ascii_only: true },
      sourceMap: !!sourcemap,
    }),
});

/** Adds a list to `classes` for each outermost class below a node, of the private names used inside it. */
function findPrivateNames(node, classes, uses) {
  if (node.type === 'PrivateIdentifier') uses.push(node);
  if (node.type === 'ClassBody' && !uses) classes.push((uses = []));
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') findPrivateNames(child, classes, uses);
  }
  return classes;
}

/** Terser gives private members different names in every class. The same few names in each gzip 2% smaller. */
const privateNamesPlugin = {
  name: 'private-names',
  renderChunk(code, _chunk, { sourcemap }) {
    const renamed = new MagicString(code);
    for (const uses of findPrivateNames(this.parse(code), [])) {
      const names = [...new Set(uses.map(({ name }) => name))];
      for (const { name, start, end } of uses) {
        const index = names.indexOf(name);
        renamed.update(start, end, `#${LETTERS[index] ?? `_${index}`}`);
      }
    }
    return { code: renamed.toString(), map: sourcemap ? renamed.generateMap({ hires: 'boundary' }) : null };
  },
};

/** `names` is what `ownNames` found. */
const minifyPlugins = (names) => [terserPlugin(names), privateNamesPlugin];

module.exports = { minifyPlugins };
