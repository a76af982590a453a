// Runs in the page after in-page.js. Of the frames in one `clock.run`, three.js renders only the last, which is the
// one that a test can look at. In the others it only brings the world's matrices and the headset's camera up to date.
(() => {
  const { run } = clock;
  clock.run = (seconds, fps = 60, afterEach) => {
    const renderer = scene?.renderer;
    const frames = Math.round(seconds * fps);
    if (!renderer?.isWebGLRenderer || frames < 2) return run(seconds, fps, afterEach);

    const { render, xr } = renderer;
    renderer.render = (world, camera) => {
      if (world !== scene.object3D) return render.call(renderer, world, camera);
      if (world.matrixWorldAutoUpdate) world.updateMatrixWorld();
      if (xr.enabled && xr.isPresenting && xr.cameraAutoUpdate) xr.updateCamera(camera);
    };
    try {
      run(seconds, fps, (frame) => {
        if (frame === frames - 2) renderer.render = render;
        afterEach?.(frame);
      });
    } finally {
      renderer.render = render;
    }
  };
})();
