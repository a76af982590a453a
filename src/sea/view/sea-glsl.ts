import type { Look } from './look';
import { FRAGMENT_PRELUDE, include, VERTEX_PRELUDE } from './water-glsl';

/**
 * `clear` holds the depth that can be seen, that of the first level veil, and how far a sunken eye sees.
 * `vRest.z` is 0 for the water, 1 for the sky, and minus its number for a veil. `vRest.x` is then a level one's
 * depth, or the way from an upright one to the next.
 */
const SHARED = `uniform vec3 clear;
varying vec4 vRest;`;

/**
 * A ring sits on multiples of twice its cell, so its vertices do not swim as the camera moves. It is trimmed to the
 * hole in the next ring, and toward that edge its odd vertices slide onto its even ones, so the two meet with no seam.
 * The last ring's edge is thrown out to the horizon. The first three vertices are the sky's, in clip space.
 * An orthographic view may start under water, so there the sky's `vPlace` is on the near plane.
 * A lake draws its rings in to its outline, and its level veils just fill the view through that outline.
 */
export const SEA_VERTEX = `${VERTEX_PRELUDE}
${SHARED}
vec2 inBasin(vec2 at, float margin) {
#ifdef LAKE
  at += mat2(across, -across.y, across.x) * toBasin(at, margin);
#endif
  return at;
}
void main() {
  vec3 zoom = vec3(projectionMatrix[0].x, projectionMatrix[1].y, projectionMatrix[2].z);
  if (gl_VertexID < 3) {
    vRest = vec4(0, 0, 1, 1);
    project(eye, 0.);
    vView = vec3((position.xy + projectionMatrix[2].xy) / zoom.xy, -1);
    if (isOrthographic) vPlace = ((vec3(position.xy, -1) - projectionMatrix[3].xyz) / zoom - modelViewMatrix[3].xyz) * mat3(modelViewMatrix);
    gl_Position = vec4(position, 1);
    return;
  }
  float cell = position.y;
  vec2 line = position.xz + 2. * round(eye.xz / (2. * cell)), hole = 4. * round(eye.xz / (4. * cell));
  if (cell < LAST_CELL) line = clamp(line, hole - REACH, hole + REACH);
  vec2 away = abs(line - eye.xz / cell);
  line -= mod(line, 2.) * smoothstep(REACH - 7., REACH - 2.5, max(away.x, away.y));
  vec2 rest = line * cell;
  if (cell == LAST_CELL && max(abs(position.x), abs(position.z)) > REACH + 1.) rest = eye.xz + position.xz * 200.;
  if (cell < 0.) rest = eye.xz + mat2(across, -across.y, across.x) * position.xz * 500.;
  rest = inBasin(rest, cell < 0. ? 0. : 2. * cell + 2. * clear.y);
  vec3 place = vec3(rest.x, 0, rest.y) + swell(rest);
  vRest = vec4(rest - flow, min(cell, 0.), share);
  if (cell < 0.) {
    vRest.x = mix(clear.y, clear.x, (-cell - 1.) / (VEILS - 1.));
    place = vec3(rest.x, -vRest.x, rest.y);
#ifdef LAKE
    vec3 from = -modelViewMatrix[3].xyz * mat3(modelViewMatrix);
    if (!isOrthographic) place.xz += (rest - from.xz) * vRest.x / max(from.y, .05);
#endif
    if (-cell > VEILS) {
      float far = (-cell - VEILS - 1.) / (VEILS - 1.);
      vRest.x = clear.z * (2. * far + 1. / VEILS) / (VEILS - 1.);
      place = (vec3((position.xz * 1.1 + projectionMatrix[2].xy) / zoom.xy, -1) * (clear.z * far * far + .02) - modelViewMatrix[3].xyz) * mat3(modelViewMatrix);
    }
  }
  project(place, 0.);
  gl_Position.z = min(gl_Position.z, gl_Position.w);
  if (-cell > VEILS) gl_Position.z = max(gl_Position.z, -.999 * gl_Position.w);
}`;

/**
 * The normal is worked out for each pixel, from the waves that are larger than it and from ripples in the noise.
 * Far off, the waves' crests are bent by the noise, which hides that there are only a few of them.
 * Like a scene's background, the sky and the haze that joins the sea to it are not tone mapped.
 * Clear water has no picture of what is behind it. The surface, and each veil, hides as much as the water as far as
 * the next veil would, or as far as the bed if that comes first. So a known bed fades smoothly, and anything else in steps.
 */
export function seaFragment(looks: readonly Look[]): string {
  const added = (part: (look: Look) => string | undefined) => looks.map(part).join('\n');
  return `${FRAGMENT_PRELUDE}
uniform vec3 color, horizon, zenith;
uniform vec4 weather;
${SHARED}
${added((look) => look.declarations)}
float seenAt(float depth) {
  float left = saturate(1. - depth / clear.x);
  return left * left * mix(left, 1., .3);
}
vec3 hueAt(float depth) {
  return mix(color, sqrt(color) * vec3(.6, 1.3, 1), exp(-.42 * max(depth, 0.)));
}
vec3 sky(vec3 ray, float cover) {
  float up = max(ray.y, 0.);
  vec3 blue = mix(zenith, horizon, exp(-5. * up));
  vec2 at = ray.xz / (up + .2) * .23 + weather.w + .3;
  float cloud = texture2D(noise, at).a;
#ifdef FINE
  cloud += .2 * texture2D(noise, at.yx * 3.).a - .1;
#endif
  vec3 white = mix(vec3(1), vec3(.66, .73, .85), smoothstep(.64, 1.05, cloud));
  return mix(blue, white, cover * weather.z * smoothstep(.57, .78, cloud) * smoothstep(0., .16, up));
}
void main() {
  vec3 ray = normalize((isOrthographic ? vec3(0, 0, -1) : vView) * mat3(viewMatrix)), light = daylight(), tint = mix(vec3(1), min(light, 1.), weather.z);
  vec3 sun = vec3(0, 1, 0), sunlight = vec3(0);
#if NUM_DIR_LIGHTS > 0
  sun = normalize(directionalLights[0].direction * mat3(viewMatrix));
  sunlight = directionalLights[0].color;
#endif
  ${include('logdepthbuf_fragment')}
  if (vRest.z > .5) {
    float glow = max(dot(ray, sun), 1e-4);
    vec3 above = tint * sky(ray, 1.) + sunlight * (smoothstep(.9995, .9998, glow) + .2 * pow(glow, 300.) + .08 * pow(glow, 12.));
#ifndef LAKE
    above = mix(above, color * light * .5, (isOrthographic ? vPlace.y < 0. : eye.y < 0. && ray.y < .02) ? 1. : saturate(-8. * ray.y - .4));
#endif
    gl_FragColor = linearToOutputTexel(vec4(above, 1));
#if defined USE_LOGDEPTHBUF || defined USE_LOGARITHMIC_DEPTH_BUFFER
    gl_FragDepth = 1.;
#endif
    return;
  }
  float depth = 1e4, veil = -vRest.z;
  ${added((look) => look.bed)}
#ifdef VEILED
  if (veil > .5) {
    float next = vRest.x + (clear.x - clear.y) / (VEILS - 1.), left = 2. * VEILS + 1. - veil;
    float beforeBed = left < 1.5 ? 1. : saturate((depth + vPlace.y) / (vRest.x * (.05 + max(-1.2 * ray.y, 0.))));
    gl_FragColor = veil > VEILS + .5
      ? vec4(hueAt(2.8 - 2. * ray.y) * light * (.6 + .3 * ray.y), veil < VEILS + 1.5 ? .4 : beforeBed / left)
      : vec4(hueAt(3. * vRest.x / clear.x + .9 * min(depth, 7.)) * light * .7, 1. - seenAt(clamp(depth, vRest.x, next)) / (seenAt(vRest.x) + 1e-5));
    ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
    return;
  }
#endif
  vec2 rest = vRest.xy, drift = vec2(weather.w), slope = vec2(0);
  float away = distance(vPlace, eye), crest = 0., fold = 0., steepness = 0., size = 1e-4, gap = hullGap();
  vec4 broad = tile(rest, 1., 1., drift), near = tile(rest, 31., 0., drift * vec2(23, 37)), far = tile(rest, 0., 7., drift * vec2(-13, 9));
  vec4 fine = tile(rest, -101., 17., drift * vec2(61, -43));
  vec2 bent = rest + flow + (broad.rg - .5) * smoothstep(20., 120., away) * 9., right = dFdx(rest), down = dFdy(rest);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, bent) + wave.z), steep = waveSizes[i].z;
    float seen = steep * saturate(1.3 - 3.5 * (abs(dot(wave.xy, right)) + abs(dot(wave.xy, down)))), lift = seen * sin(angle);
    slope += wave.xy * wave.w * seen * cos(angle);
    fold += lift;
    crest += lift * wave.w;
    steepness += steep;
    size += steep * wave.w;
  }
  fold *= vRest.w;
  slope *= vRest.w / max(1. - fold * weather.y * 1.5, .5);
  vec2 ripple = near.rg - .5 + (far.gr - .5) * vec2(.8, -.8) + (broad.rg - .5) * smoothstep(40., 400., away);
  ripple -= (fine.rg - .5) * 1.1;
#ifdef FINE
  ripple += (tile(rest, 277., 60., drift * vec2(-97, 131)).rg - .5) * .8;
#endif
  slope += ripple * weather.x * (.4 + 1.2 * broad.a);
  float foam = saturate((fold * (.75 + .5 * weather.y) * (.4 + 1.2 * far.a) - .11 - .19 * steepness) / (.08 + .3 * steepness));
  vec3 hue = color;
  ${added((look) => look.surface)}
  vec3 normal = normalize(vec3(-slope.x, 1, -slope.y)) * (gl_FrontFacing ? 1. : -1.), mirror = reflect(ray, normal);
  float facing = saturate(-dot(ray, normal)), fresnel = .02 + .85 * pow(1. - max(facing, .4 * weather.x), 4.);
  mirror.y = abs(mirror.y) + .4 * weather.x;
  crest = saturate(.35 + crest / size * .9);
  vec3 body = hue * max(.25, .55 + .4 * dot(normal, sun) - .3 * facing + 1.3 * dot(ray.xz, normal.xz));
  body += (color.ggb * vec3(.25, 1.1, .45) + color * .3) * crest * crest * (1. - facing) * min(steepness * 3., 1.5);
  float gloss = 900. / (1. + away * .03), shade = .5 + .5 * smoothstep(0., .8, gap), cover = 1.;
  vec3 mirrored = tint * sky(mirror, .3) * (.7 + .3 * weather.z);
  vec3 glints = sunlight * pow(max(dot(normal, normalize(sun - ray)), 1e-4), gloss) * gloss * .012 * (fresnel + .04) * step(0., sun.y);
  ${added((look) => look.light)}
  foam = smoothstep(0., .7, foam * 1.1 + .35 * near.b + .65 * fine.b - .9) * sqrt(foam);
#ifdef VEILED
  if (!gl_FrontFacing && eye.y < clear.y) {
    mirrored = mix(hueAt(1.) * light * .7, tint * sky(ray, .3), smoothstep(.45, .75, facing));
    fresnel = shade = 1.;
  }
#endif
#ifdef CLEAR
  float thickness = min(depth, clear.y) + vPlace.y;
  cover = mix(saturate(1. - seenAt(thickness) * (.8 + ripple.x * .3 + .15 * fine.b - .2 * saturate(thickness))), 1., smoothstep(150., 400., away));
  fresnel *= smoothstep(-.02, .06, thickness);
#endif
  vec4 water = mix(mix(vec4(body * light, 1) * cover, vec4(mirrored, 1), fresnel) * vec4(vec3(shade), 1) + vec4(glints, 0), vec4(light * .92, 1), foam);
  gl_FragColor = vec4(water.rgb / max(water.a, 1e-3), water.a);
  ${include('tonemapping_fragment')}
  gl_FragColor.rgb = mix(gl_FragColor.rgb, horizon * tint, 1. - exp(-away / 3500.));
  ${include('colorspace_fragment', 'fog_fragment')}
#ifdef LAKE
  if (isAshore()) discard;
#endif
  if (gap < 0.) discard;
}`;
}
