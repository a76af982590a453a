import type { Matrix4 } from 'three';
import { PHASE } from '../core/clock';
import type { Scene } from '../core/entity';
import type { Scope } from '../core/scope';

const FEATURE = 'hand-tracking';

/** Whether the visitor sees the real room behind the scene. */
export function isInAR(scene: Scene): boolean {
  return !!scene.xrSession && (scene.is('ar-mode') || (scene.xrSession.environmentBlendMode ?? 'opaque') !== 'opaque');
}

/** Whether the visitor wears the display. A phone in AR has a session too, but is worked by touch. */
export function isInHeadset({ xrSession: session }: Scene): boolean {
  if (!session || session.domOverlayState?.type === 'screen') return false;
  return (session as { interactionMode?: string }).interactionMode !== 'screen-space';
}

/** Reads this frame's pose of a space, or with null the head's, in the tracking space. Returns false if it is not known. */
export function readPose(scene: Scene, space: XRSpace | null, target: Matrix4): boolean {
  const reference = scene.renderer.xr.getReferenceSpace();
  try {
    const pose = reference && (space ? scene.frame?.getPose(space, reference) : scene.frame?.getViewerPose(reference));
    return !!pose && !!target.fromArray(pose.transform.matrix);
  } catch {
    // An XR frame may be asked only during its own callback.
    return false;
  }
}

/** Adds hand tracking to the features that the scene's next session asks for. */
export class HandTracking {
  #features: string[] | undefined;
  #isOurs = false;

  constructor(readonly scope: Scope) {
    this.#ask();
    // Setting the scene's `webxr` attribute makes a new list.
    scope.everyFrame(PHASE.feedback, () => this.#ask());
    scope.onClose(() => {
      // hand-tracking-controls adds the feature only if it is missing, so it may be relying on ours.
      const index = this.#features?.indexOf(FEATURE) ?? -1;
      if (this.#isOurs && index >= 0 && !scope.scene.querySelector('[hand-tracking-controls]'))
        this.#features?.splice(index, 1);
    });
  }

  #ask(): void {
    const system = this.scope.scene.systems.webxr as { sessionConfiguration: { optionalFeatures: string[] } };
    const features = system.sessionConfiguration.optionalFeatures;
    if (features === this.#features) return;
    this.#features = features;
    this.#isOurs = !features.includes(FEATURE);
    if (this.#isOurs) features.push(FEATURE);
  }
}
