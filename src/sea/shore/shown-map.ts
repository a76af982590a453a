import { DataTexture, LinearFilter, RGBAFormat, RGFormat, type Vector3, type Vector4 } from 'three';
import { clamp } from '../../core/math/scalar';
import type { OnPlan } from '../../world/water/water';
import { type BedMap, BLOCK, NOWHERE } from './bed-map';

/** A finished copy of a map, which both the shaders and the queries read while the next is being made. */
export class ShownMap {
  frame = NOWHERE;
  readonly texture: DataTexture;
  #texels: Uint8Array;

  constructor(readonly channels: number) {
    this.#texels = new Uint8Array(channels).fill(255);
    this.texture = new DataTexture(this.#texels, 1, 1, channels === 2 ? RGFormat : RGBAFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  copy({ frame, texels }: BedMap): void {
    const { texture } = this;
    if (frame.across !== this.frame.across || frame.down !== this.frame.down) {
      // three.js cannot resize a texture that it has uploaded.
      texture.dispose();
      this.#texels = new Uint8Array(texels.length || this.channels).fill(255);
      texture.image = { data: this.#texels, width: frame.across * BLOCK || 1, height: frame.down * BLOCK || 1 };
    }
    this.frame = frame;
    this.#texels.set(texels);
    texture.needsUpdate = true;
  }

  /** One channel at a place, from 0 to 1, filtered as a GPU filters it. */
  read(place: OnPlan, channel: number): number {
    const { cell, left, top, across, down } = this.frame;
    const width = across * BLOCK;
    const x = place.x / cell - left * BLOCK - 0.5;
    const z = place.z / cell - top * BLOCK - 0.5;
    if (!(x > 0 && z > 0 && x < width - 1 && z < down * BLOCK - 1)) return 1;
    const { channels } = this;
    const texels = this.#texels;
    const near = (Math.floor(z) * width + Math.floor(x)) * channels + channel;
    const far = near + width * channels;
    const nearValue = texels[near] + (texels[near + channels] - texels[near]) * (x % 1);
    const farValue = texels[far] + (texels[far + channels] - texels[far]) * (x % 1);
    return clamp((nearValue + (farValue - nearValue) * (z % 1)) / 255, 0, 1);
  }

  /** Writes the offset and the scale that take a place, measured from `origin`, into the texture. */
  writeFrame(target: Vector4, origin: Vector3): void {
    const { cell, left, top, across, down } = this.frame;
    target.x = origin.x - left * BLOCK * cell;
    target.y = origin.z - top * BLOCK * cell;
    target.z = 1 / (across * BLOCK * cell || 1);
    target.w = 1 / (down * BLOCK * cell || 1);
  }
}
