// Walks a level cell by cell, to learn where a visitor can get to and whether they can get back.
const { Vector3 } = require('three');

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Returns every cell that the rider can walk to from where it stands, and those from which no walk leads back. */
function explore(rider, size = 0.3) {
  const { foot } = rider.body;
  const origin = foot.clone();
  const columns = new Map();
  const cells = [];

  function cellAt(column, row) {
    const key = `${column} ${row}`;
    const storeys = columns.get(key) ?? columns.set(key, []).get(key);
    let cell = storeys.find(({ point }) => Math.abs(point.y - foot.y) < 0.2);
    if (!cell) storeys.push((cell = cells[cells.length] = { column, row, point: foot.clone(), reachedFrom: [] }));
    return cell;
  }

  cellAt(0, 0);
  for (const cell of cells) {
    for (const [x, z] of WAYS) {
      rider.place(cell.point);
      rider.frame();
      rider.walk(new Vector3(x * size, 0, z * size));
      const [column, row] = [cell.column + x, cell.row + z];
      const miss = Math.hypot(foot.x - origin.x - column * size, foot.z - origin.z - row * size);
      if (miss > size / 4) continue;
      cellAt(column, row).reachedFrom.push(cell);
    }
  }

  const canReturn = new Set([cells[0]]);
  for (const cell of canReturn) for (const other of cell.reachedFrom) canReturn.add(other);
  return { cells, deadEnds: cells.filter((cell) => !canReturn.has(cell)) };
}

module.exports = { explore };
