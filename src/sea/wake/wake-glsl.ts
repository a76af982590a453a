import { FRAGMENT_PRELUDE, include, VERTEX_PRELUDE } from '../view/water-glsl';
import { TRAIL_MARKS } from './trail';

/** The ribbon starts with rows that are fixed to the hull, from the bow to the stern. */
export const HULL_ROWS = 6;
export const WAKE_ROWS = HULL_ROWS + TRAIL_MARKS;

/**
 * `rows` holds each row's middle and the reach to its starboard edge, and `foams` its strength, its age, and its
 * propeller wash. A vertex finds the water that is at its place, and is drawn a little nearer so that it stays on top.
 */
export const WAKE_VERTEX = `${VERTEX_PRELUDE}
uniform vec4 rows[${WAKE_ROWS}];
uniform vec3 foams[${WAKE_ROWS}];
uniform float level;
varying vec4 vFoam;
varying vec2 vRest;
void main() {
  int row = int(position.y + .5);
  vec2 at = rows[row].xy + rows[row].zw * position.x;
  vRest = at - swell(at).xz;
  vFoam = vec4(foams[row], position.x);
  vec3 place = vec3(vRest.x, level + .02, vRest.y) + swell(vRest);
  project(place, .012);
}`;

/** Two arms along the edges and the wash between them, which break up into lace as they age. */
export const WAKE_FRAGMENT = `${FRAGMENT_PRELUDE}
uniform vec3 color;
varying vec4 vFoam;
varying vec2 vRest;
void main() {
  ${include('logdepthbuf_fragment')}
  vec4 coarse = tile(vRest, 53., 17., vec2(0)), fine = tile(vRest, -90., 190., vec2(0));
  float life = saturate(1. - vFoam.y), side = abs(vFoam.w) + (coarse.a - .5) * .3;
  float arms = smoothstep(.25, .78, side) * (1. - smoothstep(.78, 1., max(side, abs(vFoam.w))));
  float wash = vFoam.z * (1. - smoothstep(.05, .25 + .4 * life * life, side));
  float churn = sqrt(saturate(vFoam.x)) * life * max(arms * (.55 + .4 * life * life), wash);
  float foam = smoothstep(0., .7, churn * 1.1 + .5 * coarse.b + .5 * fine.b - .86) * saturate(churn * 5.);
  gl_FragColor = vec4(color * daylight() * mix(vec3(.35, .8, .85), vec3(.95), foam), max(foam * .92, churn * .35));
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0.) discard;
}`;
