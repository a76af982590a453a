const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../scripts/paths');

const MANUAL = fs
  .readdirSync(path.join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (file) => fs.readFileSync(path.resolve(ROOT, file), 'utf8').replace(/^ *```[^]*?^ *```/gm, '');
const targetsIn = (text) => [...text.matchAll(/\]\(([^)\s]+)[^)]*\)/g)].map(([, target]) => target);

/** Each heading's anchor, as GitHub makes it. */
function anchorsIn(file) {
  const headings = [...proseOf(file).matchAll(/^#+ (.+)/gm)];
  return headings.map(([, title]) =>
    title
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(page, target) {
  const [name, anchor] = target.split('#').map(decodeURIComponent);
  const file = name ? path.resolve(ROOT, path.dirname(page), name) : path.resolve(ROOT, page);
  return fs.existsSync(file) && (anchor === undefined || anchorsIn(file).includes(anchor));
}

test.each(['README.md', ...MANUAL])('every relative link, anchor and image in %s resolves', (page) => {
  const relative = targetsIn(proseOf(page)).filter((target) => !/^[a-z]+:/.test(target));
  expect(relative.filter((target) => !resolves(page, target))).toEqual([]);
});

test('a missing file or anchor does not resolve', () => {
  expect(['docs/gone.md', 'docs/sea.md#gone', '#gone'].filter((target) => resolves('README.md', target))).toEqual([]);
});

test("every page of the manual is in the README's table", () => {
  const listed = targetsIn(proseOf('README.md').match(/^\|.*/gm).join('\n'));
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});
