import { FRAGMENT_PRELUDE, include, VERTEX_PRELUDE } from '../view/water-glsl';

/**
 * An instance is the stretch of a ribbon between two rows. A `row` holds its middle and the reach to its starboard
 * edge. A `foam` holds its strength, its age, how many hull lengths astern it is, and its reach as a multiple of the
 * stern's. `look` holds the colour and the water's level.
 * A vertex finds the water that is at its place, and is drawn a little nearer so that it stays on top.
 */
export const WAKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec4 frontRow, backRow, frontFoam, backFoam, look;
uniform vec3 shift;
varying vec4 vFoam;
varying vec3 vRest, vFoamColor;
void main() {
  vec4 row = position.y < 0. ? frontRow : backRow;
  vec2 at = shift.xz + row.xy + row.zw * position.x, rest = at - swell(at).xz;
  vFoamColor = look.rgb;
  vFoam = position.y < 0. ? frontFoam : backFoam;
  vRest = vec3(rest - flow, position.x * vFoam.w);
  project(vec3(rest.x, look.a + .02, rest.y) + swell(rest), .012);
}`;

/** The propeller's wash, and two arms of slanting crests along the edges. Their foam breaks up into lace as it ages. */
export const WAKE_FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec4 vFoam;
varying vec3 vRest, vFoamColor;
void main() {
  ${include('logdepthbuf_fragment')}
  vec4 coarse = tile(vRest.xy, 53., 17., vec2(0)), fine = tile(vRest.xy, -90., 190., vec2(0));
  float life = saturate(1. - vFoam.y), aside = abs(vRest.z), side = aside / vFoam.w, rough = coarse.a - .5;
  float arms = smoothstep(.78 - .55 / sqrt(vFoam.w), .78, side + .2 * rough) * (1. - smoothstep(.78, 1., side));
  float crest = sin(5.5 * aside - 11. * vFoam.z + 3. * rough) * smoothstep(-.2, .6, vFoam.z), strength = sqrt(saturate(vFoam.x)) * life;
  float wash = saturate(1. + vFoam.z) * (1. - smoothstep(.1, .55 + .16 * vFoam.w, aside + .5 * rough));
  float churn = strength * max(arms * (.42 + .55 * life * life + .22 * crest), wash);
  float foam = smoothstep(0., .7, churn * 1.1 + .5 * coarse.b + .5 * fine.b - .86) * saturate(churn * 5.);
  float light = max(foam * .92, churn * .35), dark = max(-crest, 0.) * arms * strength * .35, alpha = max(light, dark);
  gl_FragColor = vec4(vFoamColor * daylight() * mix(vec3(.35, .8, .85), vec3(.95), foam) * pow(light / (light + dark + 1e-4), 3.), alpha);
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0. || isAshore()) discard;
}`;
