/** The GLSL that the sea and the wake share. The uniforms are described in WaterView. */
import { LEAST_SHARE } from '../shallows';
import { CUTOUT_GLSL } from './cutout-glsl';
import { MOST_WAVES, ORIGIN_STEP } from './water-view';

export const include = (...chunks: string[]) => chunks.map((chunk) => `\n#include <${chunk}>\n`).join('');

/**
 * `vPlace` is measured from the origin, and `vView` from the eye being drawn, in its space.
 * `toBasin` is the way from a place to the water's outline, widened by a margin, along the outline's own axes.
 */
const SHARED = `${include('common')}
uniform vec3 eye, waveSizes[${MOST_WAVES}];
uniform vec4 waveAngles[${MOST_WAVES}], edges, bedFrame;
uniform vec2 flow, across, calming;
uniform int waveCount;
uniform sampler2D bed;
varying vec3 vPlace, vView;
vec2 toBasin(vec2 at, float margin) {
  at *= mat2(across, -across.y, across.x);
  return clamp(at, edges.xy - margin, edges.zw + margin) - at;
}
`;

/**
 * `swell` moves the water that rests at a point. Past 25 m each wave dies away before the grid gets too coarse
 * for it, and all have gone by the grid's edge. Shallows lower it, and leave `share`. `project` draws a point, pulled toward the eye by a share of its distance.
 */
export const VERTEX_PRELUDE = `${SHARED}${include('fog_pars_vertex', 'logdepthbuf_pars_vertex')}
float share = 1.;
vec3 swell(vec2 rest) {
  vec3 moved = vec3(0);
  float away = distance(rest, eye.xz);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, rest) + wave.z), reach = clamp(4. * wave.w, 25., 90.);
    vec2 surge = wave.xy * wave.w * waveSizes[i].y * cos(angle);
    moved += vec3(surge.x, waveSizes[i].x * sin(angle), surge.y) * (1. - smoothstep(reach, 2. * reach, away));
  }
  if (calming.y > 0.) {
    vec4 depths = textureLod(bed, (rest + moved.xz + bedFrame.xy) * bedFrame.zw, 0.);
    float shoal = max(1. - mix(depths.b, depths.a, calming.x) * calming.y, 0.);
    moved.y *= share = mix(1., ${LEAST_SHARE}, shoal * shoal);
  }
  return moved;
}
void project(vec3 place, float pull) {
  vec4 mvPosition = modelViewMatrix * vec4(place, 1);
  vPlace = place;
  vView = mvPosition.xyz;
  gl_Position = projectionMatrix * vec4(isOrthographic ? vView + vec3(0, 0, pull * distance(place, eye)) : vView * (1. - pull), 1);
  ${include('logdepthbuf_vertex', 'fog_vertex')}
}
`;

/**
 * `tile` reads the noise, turned and repeated by whole numbers so that it fits the origin's step.
 * `daylight` is the light that falls on level water; A-Frame's default lights make about 1.
 */
export const FRAGMENT_PRELUDE = `${SHARED}${include('lights_pars_begin', 'fog_pars_fragment', 'logdepthbuf_pars_fragment')}
uniform sampler2D noise;
vec4 tile(vec2 at, float a, float b, vec2 shift) {
  return texture2D(noise, mat2(a, b, -b, a) * at / ${ORIGIN_STEP}. + shift);
}
bool isAshore() {
  return toBasin(vPlace.xz, 0.) != vec2(0);
}
${CUTOUT_GLSL}vec3 daylight() {
  vec3 light = ambientLightColor, up = viewMatrix[1].xyz;
#if NUM_DIR_LIGHTS > 0
  for (int i = 0; i < NUM_DIR_LIGHTS; i++) light += directionalLights[i].color * max(dot(directionalLights[i].direction, normalize(up)), 0.);
#endif
#if NUM_HEMI_LIGHTS > 0
  for (int i = 0; i < NUM_HEMI_LIGHTS; i++) light += hemisphereLights[i].skyColor;
#endif
  return light * .35;
}
`;
