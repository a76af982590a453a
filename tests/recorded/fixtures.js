// Reads, writes and compares recordings.
const fs = require('node:fs');
const path = require('node:path');

/**
 * In metres, degrees, seconds or shares, whichever a number is in. Recordings are rounded to 0.0001,
 * and one frame at walking pace is 0.05 m, so this leaves room for rounding and for nothing else.
 */
const TOLERANCE = 0.001;

const fileOf = (name) => path.join(__dirname, 'fixtures', `${name}.json`);
const readFixture = (name) => JSON.parse(fs.readFileSync(fileOf(name), 'utf8'));

function writeFixture(name, { columns, samples, events }) {
  const lines = (rows) => `[${rows.map((row) => `\n    ${JSON.stringify(row)}`)}\n  ]`;
  fs.writeFileSync(
    fileOf(name),
    `{\n  "columns": ${JSON.stringify(columns)},\n  "samples": ${lines(samples)},\n  "events": ${lines(events)}\n}\n`,
  );
}

function isSame(recorded, seen, name = '') {
  if (typeof recorded === 'number' && typeof seen === 'number') {
    const gap = Math.abs(recorded - seen);
    return gap <= TOLERANCE || (/\.(heading|yaw)$/.test(name) && Math.abs(gap - 360) <= TOLERANCE);
  }
  if (!recorded || !seen || typeof recorded !== 'object' || typeof seen !== 'object') return recorded === seen;
  return Object.keys({ ...recorded, ...seen }).every((key) => isSame(recorded[key], seen[key]));
}

/** In words, the first difference in each column, and the first among the events. */
function differences(recorded, seen) {
  const found = [];
  const compare = (label, one, other, name) => {
    if (isSame(one, other, name)) return false;
    return found.push(`${label}: recorded ${JSON.stringify(one)}, seen ${JSON.stringify(other)}`);
  };
  if (compare('columns', recorded.columns, seen.columns)) return found;
  if (compare('number of samples', recorded.samples.length, seen.samples.length)) return found;
  recorded.columns.forEach((name, column) =>
    recorded.samples.some((row, at) =>
      compare(`${name} in frame ${row[0]}`, row[column], seen.samples[at][column], name),
    ),
  );
  const longer = seen.events.length > recorded.events.length ? seen.events : recorded.events;
  longer.some((_, at) => compare(`event ${at}`, recorded.events[at], seen.events[at]));
  return found;
}

module.exports = { readFixture, writeFixture, differences };
