/** A name without its letter case and separators. */
export const fold = (name: string) => name.toLowerCase().replace(/[-_\s]/g, '');

/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one name into the other. */
export function typosBetween(written: string, name: string): number {
  const [a, b] = [fold(written), fold(name)];
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let row = 0; row < a.length; row++) {
    const above = rows[row];
    const next = [row + 1];
    for (let column = 0; column < b.length; column++) {
      const changed = above[column] + (a[row] === b[column] ? 0 : 1);
      const swapped = a[row] === b[column - 1] && a[row - 1] === b[column] ? rows[row - 1][column - 1] + 1 : Infinity;
      next.push(Math.min(next[column] + 1, above[column + 1] + 1, changed, swapped));
    }
    rows.push(next);
  }
  return rows[a.length][b.length];
}

export const isTypoOf = (written: string, name: string) => typosBetween(written, name) <= 2;

/** The name that is most like what was written. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  return [...names].sort((a, b) => typosBetween(written, a) - typosBetween(written, b))[0];
}
