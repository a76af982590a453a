import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { FULL_TURN } from '../../core/math/scalar';

const SIZE = 256;
const WAVES = 56;
/** The golden angle, and its like for phases, spread any number of waves evenly with no random numbers. */
const GOLDEN_TURN = 0.381966;

/**
 * A sum of waves that each fit the tile a whole number of times, from `lowest` to `highest` times.
 * `weigh` gives a wave's amplitude from those numbers, and `shift` moves its phase in steps of the tile.
 */
function waveSum(
  lowest: number,
  highest: number,
  shift: number,
  weigh: (across: number, down: number) => number,
): Float32Array {
  const sines = Float32Array.from({ length: SIZE }, (_, step) => Math.sin((step / SIZE) * FULL_TURN));
  const sum = new Float32Array(SIZE * SIZE);
  let power = 0;
  for (let wave = 0; wave < WAVES; wave++) {
    const times = lowest * (highest / lowest) ** (wave / WAVES);
    const across = Math.round(times * Math.cos(wave * GOLDEN_TURN * FULL_TURN));
    const down = Math.round(times * Math.sin(wave * GOLDEN_TURN * FULL_TURN));
    const amplitude = weigh(across, down);
    power += amplitude ** 2 / 2;
    for (let row = 0, texel = 0; row < SIZE; row++) {
      let step = down * row + wave * wave * 97 + shift;
      for (let column = 0; column < SIZE; column++, step += across)
        sum[texel++] += amplitude * sines[step & (SIZE - 1)];
    }
  }
  const deviation = Math.sqrt(power);
  for (let texel = 0; texel < sum.length; texel++) sum[texel] /= deviation;
  return sum;
}

/**
 * A seamless tile: the slope of ripples in red and green, the lace of foam in blue, and clouds in alpha.
 * Its anisotropy is left to the scene's `renderer`: every pixel reads it many times, and software GL can stall on that.
 */
export function noiseTexture(): DataTexture {
  const slopeX = waveSum(3, 30, 0, (across, down) => across / Math.hypot(across, down) ** 1.2);
  const slopeZ = waveSum(3, 30, 0, (across, down) => down / Math.hypot(across, down) ** 1.2);
  const clouds = waveSum(1.4, 36, 40, (across, down) => Math.hypot(across, down) ** -0.75);
  const texels = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let texel = 0; texel < SIZE * SIZE; texel++) {
    texels[4 * texel] = 127.5 + 40 * slopeX[texel];
    texels[4 * texel + 1] = 127.5 + 40 * slopeZ[texel];
    texels[4 * texel + 2] = 255 - 150 * Math.abs(slopeX[texel] + slopeZ[(texel * SIZE + (texel >> 8)) & 0xffff]) ** 0.7;
    texels[4 * texel + 3] = 127.5 + 42 * clouds[texel];
  }
  return Object.assign(new DataTexture(new Uint8Array(texels.buffer), SIZE, SIZE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
