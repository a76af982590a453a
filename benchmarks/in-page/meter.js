// Runs in the page before the tests' clock replaces performance.now. It plays frames, and measures one side's share of each.
(() => {
  const realNow = performance.now.bind(performance);
  const METERS = { milliseconds: realNow, bytes: () => performance.memory.usedJSHeapSize };
  let frameNumber = 0;
  let elapsed = 0;

  /** Everything that A-Frame and three.js would call in a frame, split into the side's own work and the rest. */
  function findWork({ names, isWholeTick }) {
    const behaviours = (hook) => [
      ...scene.componentOrder
        .flatMap((name) => scene.behaviors[name]?.[hook].array ?? [])
        .filter(({ isPlaying }) => isPlaying),
      ...scene.systemNames.map((name) => scene.systems[name]).filter((system) => system[hook]),
    ];
    const isOwn = ({ name }) => names.includes(name);
    const drawn = [];
    scene.object3D.traverse(
      (object) => (object.isLOD || Object.hasOwn(object, 'onBeforeRender')) && drawn.push(object),
    );
    const ticks = behaviours('tick');
    return {
      ticks: isWholeTick ? [scene] : ticks.filter(isOwn),
      otherTicks: isWholeTick ? [] : ticks.filter((other) => !isOwn(other)),
      tocks: behaviours('tock').filter(isOwn),
      drawn,
    };
  }

  function tickAll(behaviours, time, delta) {
    for (let index = 0; index < behaviours.length; index++) behaviours[index].tick(time, delta);
  }

  function renderAll({ drawn, tocks }, { renderer, root, camera }, time, delta) {
    for (let index = 0; index < drawn.length; index++) {
      const object = drawn[index];
      if (object.isLOD) object.update(camera);
      else if (object.visible) object.onBeforeRender(renderer, root, camera, object.geometry, object.material, null);
    }
    for (let index = 0; index < tocks.length; index++) tocks[index].tock(time, delta, camera);
  }

  /** Plays one real frame, and calls `run` while its XR frame can still be asked for poses. */
  function inFrame(run) {
    let failure;
    scene.xrSession?.requestAnimationFrame((_, frame) => {
      try {
        run(emulatedFrame(frame));
      } catch (error) {
        failure = error;
      }
    });
    clock.frame();
    if (failure) throw failure;
    if (!scene.xrSession) run(flatFrame());
  }

  /** Works out the emulator's answers before the meter starts, so that neither side pays for them. */
  function emulatedFrame(frame) {
    const { session } = frame;
    const { getPose, getViewerPose } = XRFrame.prototype;
    const reference = scene.renderer.xr.getReferenceSpace();
    const sources = [...session.inputSources];
    const spaces = sources.flatMap((source) => [source.targetRaySpace, source.gripSpace]);
    let poses, viewerPose;
    const answers = {
      getViewerPose: () => viewerPose,
      getPose: (space) => poses[spaces.indexOf(space)],
    };
    Object.defineProperty(session, 'inputSources', { value: sources, configurable: true });
    const flat = flatFrame();
    return {
      begin() {
        xr[IWER.P_DEVICE].onFrameStart(frame);
        viewerPose = getViewerPose.call(frame, reference);
        poses = spaces.map((space) => getPose.call(frame, space, reference));
        scene.frame = answers;
      },
      end() {
        delete session.inputSources;
        flat.end();
      },
    };
  }

  function flatFrame() {
    const gamepads = navigator.getGamepads();
    navigator.getGamepads = () => gamepads;
    return { begin() {}, end: () => delete navigator.getGamepads };
  }

  /** Plays frames without drawing them, and returns what the side's work added to a meter in each. */
  function play(count, meterName = 'milliseconds') {
    const { subject } = window.meter;
    const read = METERS[meterName];
    const readings = new Float64Array(count);
    inFrame((device) => {
      const { renderer, object3D: root, camera } = scene;
      const view = { renderer, root, camera };
      // An array that has held other things keeps numbers ready boxed, so passing them on makes no garbage of the meter's own.
      const step = [null, null];
      let work = findWork(subject);
      if (!work.ticks.length) throw new Error('Nothing of this side ticks.');
      for (let index = 0; index < count; index++, frameNumber++) {
        step[1] = subject.frameMilliseconds?.() ?? 1000 / 60;
        step[0] = elapsed += step[1];
        if (subject.before?.(frameNumber, step[1] / 1000) === 'changed') work = findWork(subject);
        device.begin();
        subject.posed?.();
        tickAll(work.otherTicks, step[0], step[1]);
        // A reading has a cost of its own, which the gap between two in a row measures.
        const idle = read();
        const start = read();
        tickAll(work.ticks, step[0], step[1]);
        const ticked = read();
        root.updateMatrixWorld();
        renderer.info.render.frame++;
        const rendering = read();
        renderAll(work, view, step[0], step[1]);
        const end = read();
        const wasCollected = start < idle || ticked < start || end < rendering;
        readings[index] = wasCollected ? NaN : ticked - start + end - rendering - 2 * (start - idle);
        subject.after?.(frameNumber);
      }
      device.end();
    });
    return readings;
  }

  window.meter = {
    /**
     * Set by a subject: `names` of the components and systems to measure, and the hooks that drive and check them.
     * With `isWholeTick`, all of `scene.tick` is measured, A-Frame's own dispatch included.
     */
    subject: null,
    /** The mean over a batch of frames, and how long the batch took in all. */
    batch(count, meterName) {
      const start = realNow();
      const readings = play(count, meterName).filter(Number.isFinite);
      if (readings.length < count / 2)
        throw new Error('Garbage was collected in most frames, so it cannot be counted.');
      return { mean: readings.reduce((sum, reading) => sum + reading, 0) / readings.length, took: realNow() - start };
    },
    play,
  };

  window.demand = (isMet, what) => {
    if (!isMet) throw new Error(`The scenario did not do its work: ${what}`);
  };
})();
