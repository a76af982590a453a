/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

/**
 * A scene's own audio context, whose listener stays at the origin. Browsers keep audio off until
 * the visitor has done something, and Safari wants it resumed inside the gesture itself.
 */
class Sounds {
    /** The share of the volume of a horn, a boat or a water that the visitor's settings let through. */
    hornShare = 1;
    /** Whether the visitor wants both ears to hear the same. */
    isMono = false;
    /** Whether guidance is speaking, so that other sounds can drop under it. */
    isSpeaking = false;
    #context;
    constructor(scope) {
        scope.listen(window, 'pointerup touchend click keydown', () => this.context, true);
        scope.listen(scope.scene, 'enter-vr', () => this.context);
        scope.onClose(() => this.#context?.close());
    }
    /** Undefined until sound is allowed. */
    get context() {
        if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext)
            return undefined;
        const context = (this.#context ??= new AudioContext());
        if (context.state !== 'running')
            context.resume().catch(() => undefined);
        return context;
    }
    /** For sounds that ask in every frame. It never tries to start audio that a browser would refuse, and warn of. */
    get runningContext() {
        const context = this.#context ?? (navigator.userActivation?.hasBeenActive ? this.context : undefined);
        return context?.state === 'running' ? context : undefined;
    }
    beep(hertz, volume) {
        const context = volume ? this.context : undefined;
        if (!context)
            return;
        const now = context.currentTime;
        const tone = new OscillatorNode(context, { frequency: hertz });
        const envelope = new GainNode(context, { gain: 0 });
        envelope.gain.setTargetAtTime(volume * 0.4, now, 0.005).setTargetAtTime(0, now + 0.08, 0.02);
        tone.connect(envelope).connect(context.destination);
        tone.onended = () => envelope.disconnect();
        tone.start();
        tone.stop(now + 0.2);
    }
}

exports.Sounds = Sounds;
