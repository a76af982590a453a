// What is built from each file of that name in src/entries/.
const { name } = require('../../package.json');

const FULL = 'full';

/** The smaller modules. */
const PARTS = [
  'navigator',
  'boat',
  'sea',
  'shore',
  'a-boat',
  'surface-rider',
  'places',
  'usable-object',
  'boat-pilot',
  'boat-settings',
  'access',
];

/** The crew's script and module. It is no part of the full library, and shares no code with it. */
const NETWORKED = 'networked';

/** The entries that have a script too, and the gzipped bytes that it must stay under. */
const BUDGETS = { navigator: 55_000, boat: 55_000, sea: 25_000, [NETWORKED]: 20_000, [FULL]: 195_000 };

const scriptName = (entry) => `${entry === FULL ? name : entry}.min.js`;
const moduleName = (entry) => (entry === FULL ? name : `${name}/${entry}`);
const moduleFile = (entry, ending) =>
  entry === FULL && ending === 'cjs' ? `${name}.cjs` : `modules/${entry}.${ending}`;

module.exports = { BUDGETS, FULL, NETWORKED, PARTS, moduleFile, moduleName, scriptName };
