import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Naming a range makes a little garbage, so it is done only to spare the upload of this many numbers. */
const WORTH_A_RANGE = 4096;

/** Has three.js send a buffer to the GPU again, of which only the first `used` numbers matter. */
export function upload(buffer: BufferAttribute | InterleavedBuffer, used: number): void {
  buffer.clearUpdateRanges();
  if (buffer.array.length - used > WORTH_A_RANGE) buffer.addUpdateRange(0, used);
  buffer.needsUpdate = true;
}
