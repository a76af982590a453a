import type { Color, Vector3 } from 'three';
import { Nearest } from '../../core/nearest';
import type { Look } from './look';

const MOST_LAMPS = 6;
const MOST_AT_LOW_QUALITY = 3;
/** A lamp fades out as it comes to be only this much nearer than the first that is left out. */
const FADE = 0.8;
/** Three rows for each: its place and range, its colour and decay, and its cone's axis and cosine. */
const ROWS = 3;

/** A point or spot light as three.js hands it to shaders, in the space of the eye being drawn. */
interface Lamp {
  position: Vector3;
  color: Color;
  distance: number;
  decay: number;
  direction?: Vector3;
  coneCos?: number;
}

/**
 * A lamp lights the water about it, and a little comes back in the lamp's own colour. Its glint is its own image, so that carries
 * past its range, and it shows the more the darker the day is.
 */
const LIGHT = `
#if NUM_POINT_LIGHTS + NUM_SPOT_LIGHTS > 0
  float dusk = saturate(1.1 - light.g);
  for (int i = 0; i < lampCount; i++) {
    vec4 lamp = lamps[${ROWS} * i], glow = lamps[${ROWS} * i + 1], cone = lamps[${ROWS} * i + 2];
    float reach = distance(lamp.xyz, vView) + 1e-3;
    vec3 toLamp = (lamp.xyz - vView) / reach, shining = glow.rgb * smoothstep(cone.w, mix(cone.w, 1., .15), dot(toLamp, cone.xyz));
    toLamp = normalize(toLamp * mat3(viewMatrix));
    vec3 lit = shining * getDistanceAttenuation(reach, lamp.w, glow.a) * max(dot(normal, toLamp), 0.);
    light += .2 * lit;
    glints += lit * (.012 + .03 * fine.b * fine.b) * dusk;
    glints += shining / (2. + max(shining.r, max(shining.g, shining.b))) * pow(max(dot(normal, normalize(toLamp - ray)), 1e-4), gloss * .6) * (fresnel + .15) * dusk * step(0., toLamp.y) * 90. / (12. + reach);
  }
#endif
`;

/** Lets the lamps nearest to the eye light the water and glint on it. */
export function lampLook(isFine: () => boolean): Look {
  const lamps = { value: new Float32Array(4 * ROWS * MOST_LAMPS) };
  const lampCount = { value: 0 };
  const nearest = new Nearest<Lamp>(MOST_LAMPS + 1);
  const { items, distances } = nearest;

  function consider(all: readonly Lamp[]): void {
    for (let index = 0; index < all.length; index++) {
      const { position, color } = all[index];
      const distance = position.length();
      if (distance < distances[MOST_LAMPS] && (color.r || color.g || color.b)) nearest.add(all[index], distance);
    }
  }

  return {
    uniforms: { lamps, lampCount },
    declarations: `uniform vec4 lamps[${ROWS * MOST_LAMPS}];\nuniform int lampCount;`,
    light: LIGHT,
    prepare({ pointLights, spotLights }) {
      nearest.clear(Infinity);
      consider(pointLights.value as Lamp[]);
      consider(spotLights.value as Lamp[]);
      const most = isFine() ? MOST_LAMPS : MOST_AT_LOW_QUALITY;
      const rows = lamps.value;
      let count = 0;
      for (let lamp; count < most && (lamp = items[count]); count++) {
        const at = 4 * ROWS * count;
        const share = Math.min((1 - distances[count] / distances[most]) / (1 - FADE), 1);
        rows.fill(0, at, at + 4 * ROWS);
        lamp.position.toArray(rows, at);
        rows[at + 3] = lamp.distance;
        rows[at + 4] = lamp.color.r * share;
        rows[at + 5] = lamp.color.g * share;
        rows[at + 6] = lamp.color.b * share;
        rows[at + 7] = lamp.decay;
        lamp.direction?.toArray(rows, at + 8);
        rows[at + 11] = lamp.coneCos ?? -1;
      }
      lampCount.value = count;
    },
  };
}
