// Puts like code together in a minified script, since gzip finds repeats only within 32 kB.
const MagicString = require('magic-string');

const GZIP_REACH = 30_000;
/** Code is compared by its runs of this many characters. */
const RUN = 6;
/** Added to each length, so that a few shared runs do not put every tiny function first. */
const PADDING = 50;

/** Declaring it runs nothing, so it can come before all that does run. */
const isMovable = ({ type, superClass, body }) =>
  type === 'FunctionDeclaration' ||
  (type === 'ClassDeclaration' &&
    !superClass &&
    !body.body.some((member) => member.computed || (member.type !== 'MethodDefinition' && member.static !== false)));

/** Each statement with its runs. A run is one object, shared by the statements that have it. */
function findRuns(code, statements) {
  const known = new Map();
  return statements.map((statement) => {
    const runs = new Set();
    for (let at = statement.start; at + RUN <= statement.end; at++) {
      const text = code.slice(at, at + RUN);
      if (!known.has(text)) known.set(text, { users: 0, lastAt: -Infinity });
      runs.add(known.get(text));
    }
    for (const run of runs) run.users++;
    return { statement, runs: [...runs] };
  });
}

/** The next is always the one with the most of itself in reach. A run counts for more the fewer that have it. */
function inLikeOrder(code, statements) {
  const left = findRuns(code, statements);
  for (const one of left) one.shared = one.runs.filter(({ users }) => users > 1);
  const ordered = [];
  let length = 0;
  function likeness({ runs, shared }) {
    let sum = 0;
    for (const { users, lastAt } of shared) if (length - lastAt < GZIP_REACH) sum += 1 / (users * Math.sqrt(users));
    return sum / (runs.length + PADDING);
  }
  while (left.length) {
    const scores = left.map(likeness);
    const [{ statement, shared }] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    ordered.push(statement);
    length += statement.end - statement.start;
    for (const run of shared) run.lastAt = length;
  }
  return ordered;
}

/** Moves the functions and plain classes to the top. All that runs as the script loads stays in its order. */
const codeOrderPlugin = {
  name: 'code-order',
  renderChunk(code, _chunk, { sourcemap }) {
    const [useStrict, ...statements] = this.parse(code).body[0].expression.callee.body.body;
    const edited = new MagicString(code);
    // Nothing can be moved to its own edge, so all goes before the first semicolon, which is then put back in front.
    const top = useStrict.end - 1;
    edited.remove(top, top + 1).appendLeft(top, ';');
    for (const { start, end } of inLikeOrder(code, statements.filter(isMovable))) edited.move(start, end, top);
    // Declarations that have become neighbours share a keyword.
    const running = statements.filter((statement) => !isMovable(statement));
    running.forEach(({ kind, start, declarations }, index) => {
      const before = running[index - 1];
      if (kind && kind === before?.kind)
        edited.update(before.end - 1, before.end, ',').remove(start, declarations[0].start);
    });
    return { code: edited.toString(), map: sourcemap ? edited.generateMap({ hires: 'boundary' }) : null };
  },
};

module.exports = { codeOrderPlugin };
