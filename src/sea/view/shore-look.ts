import { Vector2, Vector4 } from 'three';
import type { Scope } from '../../core/scope';
import { HIGHEST_LAND, reachOf } from '../shore/bed-map';
import { DEEPEST } from '../shore/bed-parts';
import type { ShownMap } from '../shore/shown-map';
import type { Look } from './look';
import { WaterView } from './water-view';

/** `edge` is the way to the waterline, in metres. The near map gives way to the wide one toward its rim. */
const BED = `vec2 inNear = (vPlace.xz + nearFrame.xy) * nearFrame.zw, sounded = vec2(1);
  float nearness = saturate(6. - 12. * max(abs(inNear.x - .5), abs(inNear.y - .5)));
  if (nearness < 1.) sounded = textureLod(bed, (vPlace.xz + bedFrame.xy) * bedFrame.zw, 0.).rg;
  if (nearness > 0.) sounded = mix(sounded, textureLod(nearBed, inNear, 0.).rg, nearness);
  float edge = (2. * sounded.g - 1.) * mix(reaches.y, reaches.x, nearness);
  if (sounded.r < .998) depth = sounded.r * sounded.r * ${DEEPEST + HIGHEST_LAND} - ${HIGHEST_LAND};`;

/**
 * Foam clings to the waterline, and swells with each wave. Over a beach, lines of it also roll in, about every 5 s.
 * How much of each there is follows the ripples, which follow the waves' height.
 */
const SURFACE = `float surf = (weather.x - .08) * 2.4, shoal = saturate(1. - depth * .4), ragged = edge + (near.a - .5) * 1.6 * surf;
  float roller = fract(ragged * .42 + weather.w * 180. + 2.5 * far.a), rim = saturate(1. - (ragged - vPlace.y) / (.15 + surf * (1.3 + 1.7 * shoal * shoal)));
  roller = min(roller * 12., 1.1 - 1.1 * roller) * saturate(3. - edge * .78) * saturate(1.4 - 1.6 * depth) * min(surf * 1.7, 1.);
  foam = max(foam, max(rim * min(.45 + surf, .95), roller));
  hue = hueAt(depth);
#ifndef CLEAR
  hue = mix(hue, vec3(.62, .66, .5), shoal * shoal * shoal * shoal * .45);
#endif
`;

/** Pales the shallows, and lines them with foam. */
export function shoreLook(scope: Scope, near: ShownMap, wide: ShownMap): Look {
  const view = scope.use(WaterView);
  const nearFrame = new Vector4();
  const reaches = new Vector2();
  return {
    uniforms: { nearBed: { value: near.texture }, nearFrame: { value: nearFrame }, reaches: { value: reaches } },
    declarations: 'uniform sampler2D nearBed;\nuniform vec4 nearFrame;\nuniform vec2 reaches;',
    bed: BED,
    surface: SURFACE,
    // Or from a deck, the sky's reflection would hide the shallows.
    light: 'fresnel *= 1. - .55 * saturate(1.2 - .25 * depth);',
    prepare() {
      near.writeFrame(nearFrame, view.origin);
      reaches.x = reachOf(near.frame);
      reaches.y = reachOf(wide.frame);
    },
  };
}
