import type { Scope } from '../../core/scope';
import { HULL_ROWS, MOST_HULLS, NearHulls } from '../hulls/near-hulls';
import type { Waves } from '../waves';
import type { Look } from './look';

const MOST_AT_LOW_QUALITY = 3;

export const HULL_UNIFORMS = `uniform vec4 hulls[${MOST_HULLS * HULL_ROWS}];
uniform int hullCount;`;

/**
 * In a hull's own frame, x is to starboard and y ahead. `toHull` is the way from a point to its waterline.
 * `passing` is how nearly a line along `way` from that point runs into the hull, from 0 to 1.
 */
const DECLARATIONS = `${HULL_UNIFORMS}
float toHull(vec2 at, vec4 shape) {
  float along = min(abs(at.y) / shape.y, 1.);
  vec2 beyond = abs(at) - vec2(shape.x * (1. - (at.y > 0. ? shape.z : shape.w) * along * along), shape.y);
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.);
}
float passing(vec2 at, vec2 way, vec4 shape, float blur) {
  vec2 from = at / shape.xy, along = way / shape.xy;
  float share = saturate(-dot(from, along) / (dot(along, along) + 1e-6));
  return 1. - smoothstep(-blur, blur, toHull(at + share * way, shape) + blur * share * .5);
}`;

/**
 * Rings of ripples spread from a hull at rest. Under way, a bow wave peels off from it instead, with foam on its crest.
 * The shadow and the reflection are of the waterline's shape, raised to the height of the hull's side.
 */
const SURFACE = `float hullShade = 0., sunShade = 0.;
  vec4 reflection = vec4(0);
  for (int i = 0; i < hullCount; i++) {
    vec4 pose = hulls[${HULL_ROWS} * i], shape = hulls[${HULL_ROWS} * i + 1], paint = hulls[${HULL_ROWS} * i + 2], state = hulls[${HULL_ROWS} * i + 3];
    mat2 frame = mat2(-pose.w, pose.z, pose.zw);
    vec2 at = (vPlace.xz - pose.xy) * frame;
    float span = 2. * shape.y + 6. * state.x + 2.;
    if (dot(at, at) > span * span) continue;
    float off = toHull(at, shape), beam = min(shape.x, 3.), aft = (shape.y - at.y) / shape.y, way = state.y * paint.a;
    float ridge = (off - beam * (.1 + .55 * way * max(aft, 0.))) / (beam * (.2 + .1 * max(aft, 0.)));
    float wave = exp(-ridge * ridge) * way * saturate(1.3 - .4 * aft) * saturate(1. + 5. * aft);
    float rings = sin(off * 9. - weather.w * PI2 * 700. + 5. * near.a) * exp(-1.3 * abs(off) / beam) * (paint.a - way);
    slope += frame * normalize(at / (shape.xy * shape.xy) + 1e-6) * (rings * weather.x * .3 - ridge * wave * .7);
    foam = max(foam, max(wave * saturate(1.15 - .4 * aft), paint.a * min(.25 + 1.5 * weather.x + way, .85) * saturate(1.1 - abs(off) / (beam * (.15 + .7 * near.a * near.a) + .12))));
    hullShade = max(hullShade, paint.a * saturate(1. - off / (.9 * state.x + .1)));
    sunShade = max(sunShade, paint.a * passing(at, sun.xz * frame * state.x / max(sun.y, .25), shape, .2 * beam));
    vec3 glance = reflect(ray, normalize(vec3(-slope.x, 2.2, -slope.y)));
    float seen = paint.a * saturate(1.25 - off / (4. * state.x)) * passing(at, glance.xz * frame * state.x / max(glance.y, .18), shape, .25 * beam);
    if (seen > reflection.a) reflection = vec4(paint.rgb, seen);
  }`;

const LIGHT = `sunShade *= saturate(3. * sun.y) * saturate(length(sunlight));
  body *= (1. - .55 * hullShade) * (1. - .45 * sunShade);
  glints *= 1. - max(sunShade, reflection.a);
  mirrored = mix(mirrored, reflection.rgb * light * .4, reflection.a * .9);
  mirrored *= 1. - .5 * hullShade;
  fresnel = max(fresnel, .25 * reflection.a);`;

/** Seats the nearest hulls in the water: with shade, a reflection, foam at the waterline and a bow wave. */
export function hullLook(scope: Scope, waves: Waves, isFine: () => boolean): Look {
  const near = scope.use(NearHulls);
  const hulls = { value: new Float32Array(4 * HULL_ROWS * MOST_HULLS) };
  const hullCount = { value: 0 };
  return {
    uniforms: { hulls, hullCount },
    declarations: DECLARATIONS,
    surface: SURFACE,
    light: LIGHT,
    prepare() {
      hullCount.value = near.write(hulls.value, isFine() ? MOST_HULLS : MOST_AT_LOW_QUALITY, waves);
    },
  };
}
