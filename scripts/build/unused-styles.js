// Leaves out of a part's script the style rules for what it never puts on the screen.
const { evaluateSource, sourceFile } = require('./source-plugin');

const STYLE_FILE = sourceFile('ui/style.ts');
const PLACEHOLDER = 'THE_RULES_IN_USE';
/** Stands for a selector that nothing matches. */
const NOTHING = '\0';

/** Splits at the commas that are not in brackets. */
function selectorsIn(list) {
  const selectors = [];
  for (const piece of list.split(',')) {
    const last = selectors.at(-1) ?? '';
    if (last.split('(').length > last.split(')').length) selectors[selectors.length - 1] += `,${piece}`;
    else selectors.push(piece);
  }
  return selectors;
}

function canMatch(selector, classes) {
  let reduced = selector.replace(/\.(sh-[\w-]+)/g, (written, name) => (classes.has(name) ? written : NOTHING));
  // From the innermost brackets out.
  while (reduced.includes('(')) {
    reduced = reduced.replace(/(:not)?\(([^()]*)\)/, (_, not, list) =>
      !not && list.split(',').every((one) => one.includes(NOTHING)) ? NOTHING : '',
    );
  }
  return !reduced.includes(NOTHING);
}

/** The rules that can apply where `classes` are all the `sh-` classes that there are. */
function rulesInUse(css, classes) {
  const kept = css.replace(/([^{}]+)(\{[^{}]*\})/g, (_, list, declarations) => {
    const selectors = selectorsIn(list).filter((selector) => canMatch(selector, classes));
    return selectors.length ? selectors.join() + declarations : '';
  });
  return kept.replace(/@container[^{}]*\{\}/g, '');
}

const unusedStylesPlugin = {
  name: 'unused-styles',
  load(file) {
    if (file !== STYLE_FILE) return null;
    const exported = Object.entries({ ...evaluateSource(file), STYLE: PLACEHOLDER });
    return exported.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n');
  },
  renderChunk(code) {
    const css = rulesInUse(evaluateSource(STYLE_FILE).STYLE, new Set(code.match(/(?<![\w-])sh-[\w-]+/g)));
    return code.replaceAll(`"${PLACEHOLDER}"`, () => JSON.stringify(css));
  },
};

module.exports = { rulesInUse, unusedStylesPlugin };
