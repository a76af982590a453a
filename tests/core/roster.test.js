const { Roster } = require('../../src/core/roster');

/** Runs two frames of a, b and c, in the first of which b's turn calls `change`. Returns whose turns they were. */
function turns(change) {
  const roster = new Roster();
  const leave = {};
  const join = (el) => roster.add({ onClose: (undo) => (leave[el] = undo) }, { el });
  [...'abc'].forEach(join);
  let hasChanged = false;
  return [1, 2].map(() => {
    let order = '';
    roster.run(({ el }) => {
      order += el;
      if (el !== 'b' || hasChanged) return;
      hasChanged = true;
      change(leave, join);
    });
    return order;
  });
}

test.each([
  ['an earlier one leaves', (leave) => leave.a(), ['abc', 'bc']],
  ['it leaves', (leave) => leave.b(), ['abc', 'ac']],
  ['a later one leaves', (leave) => leave.c(), ['ab', 'ab']],
  ['a new one joins', (_, join) => join('d'), ['abcd', 'abcd']],
  ['it leaves and comes back', (leave, join) => (leave.b(), join('b')), ['abc', 'abc']],
  ['an earlier one leaves and comes back', (leave, join) => (leave.a(), join('a')), ['abc', 'bac']],
])('nobody misses a turn or has two when, during one, %s', (_, change, expected) => {
  expect(turns(change)).toEqual(expected);
});
