// As much of a scene as the core needs, for testing input, modes and the helm with no DOM and no A-Frame.
const { PHASE } = require('../../src/core/clock');
const { Scope } = require('../../src/core/scope');

function makeScene() {
  const scene = { isPlaying: true };
  scene.sceneEl = scene;
  const { clock } = new Scope(scene);
  return {
    /** A scope on a new entity. */
    entity: (parentElement = scene) => new Scope({ sceneEl: scene, parentElement, isPlaying: true }),
    run(seconds, fps = 60) {
      for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
        clock.run(PHASE.input, PHASE.feedback, 1 / fps);
        clock.halfFrames += 2;
      }
    },
  };
}

/** Collects what is warned of in each test of a file, and fails a test that leaves any of it untaken. */
function watchWarnings() {
  const warnings = [];
  beforeEach(() => jest.spyOn(console, 'warn').mockImplementation((message) => warnings.push(message)));
  afterEach(() => {
    jest.restoreAllMocks();
    expect(warnings.splice(0)).toEqual([]);
  });
  return () => warnings.splice(0);
}

module.exports = { makeScene, watchWarnings };
