import type { Camera, IUniform } from 'three';

/** Something that another module adds to a water's shading. Its GLSL goes into the `main` of sea-glsl.ts. */
export interface Look {
  readonly uniforms: Record<string, IUniform>;
  readonly declarations: string;
  /** May set `depth`. It runs for the veils too. */
  readonly bed?: string;
  /** May change `slope`, `hue` and `foam`. */
  readonly surface?: string;
  /** May change `body`, `mirrored`, `fresnel` and `glints`, and read `normal`. */
  readonly light?: string;
  /** Runs before each draw, with all of the material's uniforms. */
  prepare(uniforms: Record<string, IUniform>, camera: Camera): void;
}
