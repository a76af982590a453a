import { InstancedBufferGeometry, type Mesh, PlaneGeometry } from 'three';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { HULL_ROWS, MOST_HULLS, NearHulls } from '../hulls/near-hulls';
import { SEAS } from '../seas';
import { HULL_UNIFORMS } from './hull-look';
import { FRAGMENT_PRELUDE, include, VERTEX_PRELUDE } from './water-glsl';
import { WaterView } from './water-view';

const DROPS_PER_HULL = 480;
/** The strength of a wake from which the bow throws spray. */
const LEAST_WAY = 0.55;
/** Each drop flies a whole number of times in this long, and then the time starts again unseen. */
const LOOP_SECONDS = 60;

/**
 * A drop has no state. Its number and the time give where on the bow it left, and how far it has flown since:
 * out past the hull's flare, up and down again, and astern as the hull goes on. One in eight is a puff of mist. None comes near the eye.
 */
const VERTEX = `${VERTEX_PRELUDE}
${HULL_UNIFORMS}
uniform float time;
varying vec3 vDrop;
vec4 chance(float seed) {
  return fract(sin(vec4(12.9898, 78.233, 37.719, 53.137) * seed) * 4375.85);
}
void main() {
  int hull = gl_InstanceID / ${DROPS_PER_HULL}, drop = gl_InstanceID % ${DROPS_PER_HULL};
  vec4 pose = hulls[${HULL_ROWS} * hull], shape = hulls[${HULL_ROWS} * hull + 1], state = hulls[${HULL_ROWS} * hull + 3];
  float flights = time * float(80 + drop % 41) + float(drop) * .618, age = fract(flights), isMist = float(drop % 16 < 2);
  vec4 luck = chance(float(drop) * .137 + floor(flights) * .0731);
  float force = saturate((state.y - ${LEAST_WAY}) / (1. - ${LEAST_WAY})) * hulls[${HULL_ROWS} * hull + 2].a, size = sqrt(shape.x), along = .95 - .7 * luck.x * luck.x;
  float burst = .75 + .25 * sin(PI2 * (time * 47. - age * .45)), flung = force * burst * size;
  float ahead = shape.y * along - age * size * (1.1 + luck.w), taper = max(ahead / shape.y, 0.), up = age * (1. - age) * flung * (1.3 + 4. * luck.z * luck.z);
  vec2 at = vec2((shape.x * (1. - shape.z * taper * taper) + .55 * up + sqrt(age) * flung * (.35 + 1.2 * luck.y)) * (drop % 2 == 0 ? 1. : -1.), ahead);
  at = pose.xy + mat2(-pose.w, pose.z, pose.zw) * at;
  project(vec3(at.x, state.z - .05 * size + up, at.y), 0.);
  float radius = size * mix(.01 + .03 * luck.w * luck.w, .12 + .3 * age, isMist), drawn = max(radius, -vView.z * .0015);
  vDrop = vec3(position.xy, force * mix(1., .3, isMist) * min(age * 8., 1.) * (1. - age * age) * radius / drawn * smoothstep(.6, 1.5, length(vView)));
  gl_Position += projectionMatrix * vec4(position.xy * drawn * step(1e-3, force), 0, 0);
}`;

const FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec3 vDrop;
void main() {
  ${include('logdepthbuf_fragment')}
  gl_FragColor = vec4(daylight() * .95, vDrop.z * (1. - smoothstep(.2, 1., length(vDrop.xy))));
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0.) discard;
}`;

/** One draw call for the spray of a scene's nearest fast hulls, and none while there are none. */
export class Spray {
  readonly #mesh: Mesh;

  constructor(scope: Scope) {
    const near = scope.use(NearHulls);
    const hulls = { value: new Float32Array(4 * HULL_ROWS * MOST_HULLS) };
    const time = { value: 0 };
    const { index, attributes } = new PlaneGeometry(2, 2);
    const geometry = new InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
    const parameters = { vertexShader: VERTEX, fragmentShader: FRAGMENT, transparent: true, depthWrite: false };
    // Any will do, and the one that has just been drawn spares bringing the uniforms up to date again.
    const anySea = () => SEAS.all(scope.scene)[0] ?? null;
    const prepare = () => void (geometry.instanceCount = DROPS_PER_HULL * near.write(hulls.value, MOST_HULLS));
    this.#mesh = scope.use(WaterView).mesh(scope, { hulls, time }, parameters, anySea, prepare);
    this.#mesh.geometry = geometry;
    this.#mesh.visible = false;
    scope.everyFrame(PHASE.feedback, (seconds) => {
      time.value = (time.value + seconds / LOOP_SECONDS) % 1;
      this.#mesh.visible = !wishes.isStill && near.mostWay > LEAST_WAY;
    });
  }
}
