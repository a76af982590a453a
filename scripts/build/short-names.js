// Gives short names to the members of one family of types. Every family uses the same few letters, which gzip well.
const ts = require('typescript');
const { addTo } = require('./syntax');

/** The commonest in minified code come first. */
const LETTERS = 'etsinrohacludpfmgwybvxkjqzETSINROHACLUDPFMGWYBVXKJQZ';

const nameAt = (index) => LETTERS[index % LETTERS.length] + (LETTERS[Math.floor(index / LETTERS.length) - 1] ?? '');

/** Pairs of a name's node and its short name. Two members share one only if they are private to different classes. */
function shortNames(mentions, mayShorten, taken) {
  const byMember = new Map();
  for (const mention of mentions) {
    const { name, member } = mention;
    addTo(byMember, ts.isPrivateIdentifier(name) ? member.symbol : name.text, mention);
  }
  const members = [...byMember.values()].map((one) => [...one]).filter(mayShorten);
  // The most used get the first letters.
  members.sort((one, other) => other.length - one.length);
  const given = [];
  return members.flatMap((uses) => {
    const owner = ts.isPrivateIdentifier(uses[0].name) ? uses[0].member.parent : undefined;
    const rivals = given.filter((other) => !owner || !other.owner || other.owner === owner).map(({ short }) => short);
    let index = 0;
    while (taken.has(nameAt(index)) || rivals.includes(nameAt(index))) index++;
    given.push({ owner, short: nameAt(index) });
    return uses.map(({ name }) => [name, nameAt(index)]);
  });
}

module.exports = { nameAt, shortNames };
