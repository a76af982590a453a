// Walks a level cell by cell, to learn where a visitor can get to and whether they can get back.
const { Vector3 } = require('three');

const CELL = 0.3;
const WAYS = [new Vector3(CELL, 0, 0), new Vector3(-CELL, 0, 0), new Vector3(0, 0, CELL), new Vector3(0, 0, -CELL)];

const keyOf = ({ x, y, z }, cellHeight = 0.5) => [x / CELL, y / cellHeight, z / CELL].map(Math.round).join();

/** Returns every cell that the walker can walk to from where it stands, and those from which no walk leads back. */
function explore(walker, cellHeight = 0.5) {
  const { foot } = walker.body;
  const cells = new Map();

  function currentCell() {
    const key = keyOf(foot, cellHeight);
    if (!cells.has(key)) cells.set(key, { point: foot.clone(), reachedFrom: [] });
    return cells.get(key);
  }

  const canReturn = new Set([currentCell()]);
  for (const cell of cells.values()) {
    for (const way of WAYS) {
      walker.place(cell.point);
      walker.frame();
      walker.walk(way);
      currentCell().reachedFrom.push(cell);
    }
  }
  for (const cell of canReturn) for (const other of cell.reachedFrom) canReturn.add(other);
  return { cells: [...cells.values()], deadEnds: [...cells.values()].filter((cell) => !canReturn.has(cell)) };
}

/** The points that a walker can walk to. It forgets the ledges that it comes down, so each can be reached from the start. */
function flood(walker) {
  const { foot, ledges } = walker.body;
  const cells = new Map();
  const visit = () => {
    const key = keyOf(foot);
    if (!cells.has(key)) cells.set(key, foot.clone());
  };
  visit();
  for (const point of cells.values()) {
    for (const way of WAYS) {
      walker.place(point);
      ledges.all = [];
      walker.frame();
      walker.walk(way);
      visit();
    }
  }
  return [...cells.values()];
}

module.exports = { explore, flood };
