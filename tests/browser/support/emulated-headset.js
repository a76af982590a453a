// Runs in the page after IWER and before A-Frame. `xr` is the emulated device.
window.installHeadset = ({ hands, controller, stereo, handheld }) => {
  const config = { ...IWER.metaQuest3 };
  if (handheld) config.interactionMode = 'screen-space';
  if (controller) {
    const gripOffsetMatrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    const layout = { gamepad: controller.gamepad, gripOffsetMatrix, numHapticActuators: controller.haptics ?? 1 };
    config.controllerConfig = {
      profileId: controller.profile,
      fallbackProfileIds: [],
      layout: { left: layout, right: layout },
    };
  }
  window.xr = new IWER.XRDevice(config, { stereoEnabled: stereo });
  xr.installRuntime({ forceInstall: true });
  for (const hand of ['left', 'right']) {
    xr.controllers[hand].connected = xr.hands[hand].connected = hands.includes(hand);
  }
  if (!handheld) return;

  // IWER has no DOM overlay. Chrome makes one by showing its root fullscreen, with no backdrop.
  const requestSession = navigator.xr.requestSession.bind(navigator.xr);
  navigator.xr.requestSession = async (mode, { domOverlay, ...options }) => {
    const session = await requestSession(mode, options);
    if (mode !== 'immersive-ar' || !domOverlay) return session;
    document.styleSheets[0].insertRule('::backdrop{background:none!important}');
    await domOverlay.root.requestFullscreen();
    session.addEventListener('end', () => document.exitFullscreen());
    return Object.defineProperty(session, 'domOverlayState', { value: { type: 'screen' } });
  };
};

/** A gamepad at rest, with so many buttons and axes. */
window.makeGamepad = (mapping, buttons, axes) => ({
  id: '',
  mapping,
  buttons: Array.from({ length: buttons }, () => ({ pressed: false, touched: false, value: 0 })),
  axes: Array(axes).fill(0),
});

/** A source of a kind that IWER lacks. It goes wherever one of the emulated controllers does. */
window.makeSource = (properties, lender = 'right') => {
  const { targetRaySpace, gripSpace } = xr.controllers[lender].inputSource;
  const source = { handedness: 'right', targetRayMode: 'tracked-pointer', profiles: [], gamepad: null };
  return { ...source, targetRaySpace, gripSpace, ...properties };
};

/** Makes these the session's only sources. */
window.listSources = (...sources) =>
  void Object.defineProperty(scene.xrSession, 'inputSources', { value: sources, configurable: true });

/** Sends the session's events for a source, such as 'selectstart'. */
window.sendFrom = (inputSource, ...types) =>
  types.forEach((type) => scene.xrSession.dispatchEvent(Object.assign(new Event(type), { inputSource })));
