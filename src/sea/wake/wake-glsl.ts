import { FRAGMENT_PRELUDE, include, VERTEX_PRELUDE } from '../view/water-glsl';

/**
 * An instance is the stretch of a ribbon between two rows. A `row` holds its middle and the reach to its starboard
 * edge, and a `foam` its strength, its age, and its propeller wash. `look` holds the colour and the water's level.
 * A vertex finds the water that is at its place, and is drawn a little nearer so that it stays on top.
 */
export const WAKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec4 frontRow, backRow, look;
attribute vec3 frontFoam, backFoam;
uniform vec3 shift;
varying vec4 vFoam;
varying vec2 vRest;
varying vec3 vFoamColor;
void main() {
  vec4 row = position.y < 0. ? frontRow : backRow;
  vec2 at = shift.xz + row.xy + row.zw * position.x;
  vFoamColor = look.rgb;
  vRest = at - swell(at).xz;
  vFoam = vec4(position.y < 0. ? frontFoam : backFoam, position.x);
  vec3 place = vec3(vRest.x, look.a + .02, vRest.y) + swell(vRest);
  project(place, .012);
}`;

/** Two arms along the edges and the wash between them, which break up into lace as they age. */
export const WAKE_FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec3 vFoamColor;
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
  gl_FragColor = vec4(vFoamColor * daylight() * mix(vec3(.35, .8, .85), vec3(.95), foam), max(foam * .92, churn * .35));
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0.) discard;
}`;
