// Puts like code together in a script, since gzip finds repeats only within 32 kB.
const { ROOT, relativePath } = require('../paths');

/** Geometry, then devices and drawing, then A-Frame's side. What a module imports still comes before it. */
const ORDER = [
  /^src\/core\//,
  /^node_modules\//,
  /^src\/world\//,
  /^src\/(navigator\/(walking|teleport|travel)|boat\/(collisions|drive|pilot))/,
  /^src\/(boat\/(camera|model)|sea)\//,
  /^src\/input\//,
  /^src\/ui\//,
  /^src\/(map|places|using|navigator|boat|settings)\//,
  /^src\/aframe\/(?!page-three)/,
  /^src\/components\//,
];

const placeOf = (file) => ORDER.findIndex((pattern) => pattern.test(relativePath(ROOT, file)));

/** Has an entry begin by importing `files`, which are all that it imports in the end, in that order. */
const moduleOrderPlugin = (entryFile, files) => ({
  name: 'module-order',
  transform(code, file) {
    if (file !== entryFile) return null;
    const ordered = files.filter((one) => placeOf(one) >= 0).sort((one, other) => placeOf(one) - placeOf(other));
    // No line moves, so the source map holds.
    return { code: `${ordered.map((one) => `import ${JSON.stringify(one)};`).join('')}${code}`, map: null };
  },
});

module.exports = { moduleOrderPlugin };
