// Runs in the page after in-page.js. Compiling shaders for a software GPU costs more than most tests do, so a frame
// only brings the world's matrices and the headset's camera up to date. three.js renders for `clock.draw`, and with
// `rendersLastFrames`, in the last frame of each `clock.run` and in a frame that is played by itself.
window.skipRendering = (rendersLastFrames) => {
  const { frame, run, draw } = clock;
  let draws = 0;
  let framesToGo = 0;

  clock.frame = (milliseconds) => {
    const renderer = scene?.renderer;
    const isLast = --framesToGo <= 0;
    if (!renderer?.isWebGLRenderer || draws || (rendersLastFrames && isLast)) return frame(milliseconds);
    const { render, xr } = renderer;
    renderer.render = (world, camera) => {
      if (world !== scene.object3D) return render.call(renderer, world, camera);
      if (world.matrixWorldAutoUpdate) world.updateMatrixWorld();
      if (xr.enabled && xr.isPresenting && xr.cameraAutoUpdate) xr.updateCamera(camera);
      // A-Frame 1.6 runs every `tock` from here.
      world.onAfterRender(renderer, world, camera);
    };
    try {
      frame(milliseconds);
    } finally {
      renderer.render = render;
    }
  };

  clock.run = (seconds, fps = 60, afterEach) => {
    framesToGo = Math.round(seconds * fps);
    run(seconds, fps, afterEach);
  };

  clock.draw = (read) => {
    draws++;
    return draw(read).finally(() => draws--);
  };
};
