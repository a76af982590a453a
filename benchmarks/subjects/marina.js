// A marina: 301 boats ahead of a visitor at deck height, all circling and all in view.
const COLORS = ['#c8372d', '#1f5fa8', '#1d7a55', '#e8b422', '#f4efe2', '#22303c', '#e0702a'];
/** Rows of boats in arcs about the visitor: metres off, and how many. 276 are more than 100 m off. */
const ARCS = [
  [14, 2],
  [28, 2],
  [44, 3],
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
  [352, 26],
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
  <a-entity id="eye" camera position="0 2 0"></a-entity>
  ${boats.join('')}`;

module.exports = { markup };
