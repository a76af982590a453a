// A marina: the boat that the visitor stands in, and 300 more ahead of it, all circling and all in view.
const COLORS = ['#c8372d', '#1f5fa8', '#1d7a55', '#e8b422', '#f4efe2', '#22303c', '#e0702a'];
/** Rows of boats in arcs about the visitor: metres off, and how many. 277 are past 100 m, wherever they are in their circles. */
const ARCS = [
  [22, 2],
  [42, 3],
  [62, 5],
  [78, 6],
  [94, 7],
  [112, 9],
  [128, 10],
  [144, 11],
  [160, 12],
  [176, 13],
  [192, 14],
  [208, 15],
  [224, 17],
  [240, 18],
  [256, 19],
  [272, 20],
  [288, 21],
  [304, 22],
  [320, 24],
  [336, 25],
  [352, 27],
];
/** Radians to each side of dead ahead. */
const SPAN = 0.62;

const boats = ARCS.flatMap(([away, count]) =>
  Array.from({ length: count }, (_, place) => {
    const angle = SPAN * ((2 * place) / (count - 1) - 1);
    return `${(away * Math.sin(angle)).toFixed(1)} 0 ${(-away * Math.cos(angle)).toFixed(1)}`;
  }),
).map(
  (position, index) =>
    `<a-boat position="${position}" rotation="0 ${(index * 137) % 360} 0" color="${COLORS[index % COLORS.length]}"
      boat-physics="throttle: ${0.55 + (index % 5) / 20}; steer: ${index % 2 ? 1 : -1}; turnSpeed: 80"></a-boat>`,
);

const markup = `<a-sea quality="high"></a-sea>
  <a-boat id="own" boat-physics="throttle: 0.15"><a-entity id="eye" camera position="0 1.9 0.2"></a-entity></a-boat>
  ${boats.join('')}`;

module.exports = { markup };
