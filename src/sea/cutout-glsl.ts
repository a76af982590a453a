import { MOST_CUTOUTS } from './cutouts';

/** `hullGap` is the way to the nearest cutout, roughly in half widths, and negative inside it. */
export const CUTOUT_GLSL = `uniform mat4 cutouts[${MOST_CUTOUTS}];
uniform int cutoutCount;
float hullGap() {
  float gap = 9.;
  for (int i = 0; i < cutoutCount; i++) {
    vec3 p = (cutouts[i] * vec4(vPlace, 1)).xyz;
    float taper = max(1. - (p.z + 1.) / (2. * cutouts[i][0].w + 1e-4), 0.);
    gap = min(gap, max(max(abs(p.x) - 1. + pow(taper, 2.3), 2.5 * abs(p.z) - 2.5), -.3 * p.y));
  }
  return gap;
}
`;
