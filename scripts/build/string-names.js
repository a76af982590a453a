// Gives each script and module the names of the strings that it lacks, so that one translation serves them all.
const fs = require('node:fs');
const path = require('node:path');
const { evaluateSource, sourceFile } = require('./source-plugin');

const PLACEHOLDER = /\bABSENT_STRINGS\b/g;

/** The names in each feature's table, by the path of its strings.ts. */
function readTables() {
  const source = sourceFile('');
  const files = fs.readdirSync(source, { recursive: true }).sort();
  const tables = files.filter((file) => path.basename(file) === 'strings.ts' && !/^(core|entries)\b/.test(file));
  const namesIn = (file) =>
    Object.entries(evaluateSource(file)).flatMap(([name, table]) =>
      name.endsWith('_STRINGS') ? Object.keys(table) : [],
    );
  return tables.map((file) => [sourceFile(file), namesIn(sourceFile(file))]);
}

/** A small script gets only those that it would take for typos. `entries/controls.ts` says why. */
const stringNamesPlugin = (isSmallScript) => ({
  name: 'string-names',
  renderChunk(code, { moduleIds }) {
    if (!code.match(PLACEHOLDER)) return null;
    const tables = readTables();
    const present = new Set(tables.flatMap(([file, names]) => (moduleIds.includes(file) ? names : [])));
    const absent = new Set(tables.flatMap(([, names]) => names).filter((name) => !present.has(name)));
    const { isTypoOf } = evaluateSource(sourceFile('aframe/spelling.ts'));
    const looksLikeTypo = (name) => [...present].some((own) => isTypoOf(name, own));
    const listed = isSmallScript ? ['*', ...[...absent].filter(looksLikeTypo)] : [...absent];
    // No line moves, so the source map holds.
    return { code: code.replace(PLACEHOLDER, JSON.stringify(listed.sort().join(' '))), map: null };
  },
});

module.exports = { readTables, stringNamesPlugin };
