import { MOST_CUTOUTS } from './cutout-uniforms';

/** GLSL cannot choose a sampler in a loop. */
const EACH_CUTOUT = Array.from(
  { length: MOST_CUTOUTS },
  (_, place) => `if (cutoutCount > ${place}) gap = min(gap, gapTo(cutouts[${place}], undersides[${place}]));`,
).join('\n');

/**
 * `hullGap` is the way to the nearest cutout, roughly in half widths, and negative inside it.
 * An underside says only whether a point is inside, so the way to it is taken from a rounded shape of its size.
 */
export const CUTOUT_GLSL = `uniform mat4 cutouts[${MOST_CUTOUTS}];
uniform sampler2D undersides[${MOST_CUTOUTS}];
uniform int cutoutCount;
float gapTo(mat4 cutout, sampler2D underside) {
  vec3 p = (cutout * vec4(vPlace, 1)).xyz;
  float bow = cutout[0].w, end = 2.5 * abs(p.z) - 2.5;
  if (bow >= 0.) return max(max(abs(p.x) - 1. + pow(max(1. - (p.z + 1.) / (2. * bow + 1e-4), 0.), 2.3), end), -.3 * p.y);
  if (abs(p.x) < 1. && end < 0. && p.y > textureLod(underside, .5 + .5 * p.xz, 0.).r) return -1.;
  return max(max(length(vec2(p.x, max(max(end + 1., -p.z), 0.))) - .8, -.3 * p.y), 0.);
}
float hullGap() {
  float gap = 9.;
  ${EACH_CUTOUT}
  return gap;
}
`;
