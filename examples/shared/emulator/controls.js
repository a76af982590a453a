// Installs the emulated headset and works it from the mouse, touch or keys. Each of those is enough by itself.
/* global EmulatedVisitor, EmulatorPanel */
(() => {
  const RADIANS_PER_PIXEL = 0.005;
  const RADIANS_PER_SECOND = 1.5;
  const BUTTONS = ['primary', 'secondary', 'trigger', 'grip', 'click'];
  const KEYS = {
    forward: ['KeyW', 'ArrowUp'],
    back: ['KeyS', 'ArrowDown'],
    leftward: ['KeyA', 'ArrowLeft'],
    rightward: ['KeyD', 'ArrowRight'],
    lookUp: ['KeyI'],
    lookDown: ['KeyK'],
    lookLeft: ['KeyJ'],
    lookRight: ['KeyL'],
    farther: ['KeyT'],
    nearer: ['KeyG'],
    primary: ['Space', 'Enter'],
    secondary: ['KeyQ'],
    trigger: ['KeyE'],
    grip: ['KeyR'],
    click: ['KeyC'],
    left: ['Digit1'],
    right: ['Digit2'],
    hand: ['Digit3'],
    stereo: ['KeyV'],
    aim: ['KeyZ'],
    hold: ['KeyX'],
    recentre: ['KeyF'],
    exit: ['Escape'],
  };
  const CENTRE = { forward: 0, right: 0 };

  // The browser keeps its own user agent, so that the page outside VR behaves as it does without the emulator.
  const device = new IWER.XRDevice({ ...IWER.metaQuest3, userAgent: navigator.userAgent }, { visibilityMask: null });
  device.installRuntime({ forceInstall: true });
  window.xr = device;

  const visitor = new EmulatedVisitor(device);
  const panel = new EmulatorPanel();
  /** The control that each key or on-screen button is holding down. */
  const held = new Map();
  /** Pressed since the last frame. They count for one frame, however soon they were released. */
  const tapped = new Set();
  const options = { aim: false, hold: false };
  let screenStick = CENTRE;

  const canTrackHands = () => device.activeSession?.enabledFeatures.includes('hand-tracking');
  const commands = {
    left: () => visitor.use('left'),
    right: () => visitor.use('right'),
    hand: () => canTrackHands() && visitor.use('hand'),
    stereo: () => (device.stereoEnabled = !device.stereoEnabled),
    aim: () => (options.aim = !options.aim),
    hold() {
      options.hold = !options.hold;
      releaseAll();
    },
    recentre: () => visitor.recentre(),
    exit: () => device.activeSession?.end(),
  };

  function press(source, control) {
    held.set(source, control);
    tapped.add(control);
  }

  function releaseAll() {
    held.clear();
    screenStick = CENTRE;
  }

  function limitToCircle(forward, right) {
    const length = Math.max(Math.hypot(forward, right), 1);
    return { forward: forward / length, right: right / length };
  }

  function setReach(metres) {
    visitor.reach = Math.max(EmulatedVisitor.REACH.min, Math.min(metres, EmulatedVisitor.REACH.max));
  }

  function listenToKeys() {
    // The page gets a key's release if and only if it got the press.
    const taken = new Set();
    const onKeyDown = (event) => {
      const control = Object.keys(KEYS).find((name) => KEYS[name].includes(event.code));
      if (!event.repeat) {
        taken.delete(event.code);
        if (control && device.activeSession && !(event.ctrlKey || event.altKey || event.metaKey)) taken.add(event.code);
      }
      if (!taken.has(event.code)) return;
      event.stopImmediatePropagation();
      const worksFocused = event.target === panel.reach ? event.code.startsWith('Arrow') : control === 'primary';
      if (worksFocused && event.target instanceof Node && panel.root.contains(event.target)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (control in commands) commands[control]();
      else press(event.code, control);
    };
    const onKeyUp = (event) => {
      // macOS sends no release for a key that comes up while Meta is down.
      if (event.key === 'Meta') releaseAll();
      held.delete(event.code);
      if (taken.delete(event.code)) event.stopImmediatePropagation();
    };
    addEventListener('keydown', onKeyDown, true);
    addEventListener('keyup', onKeyUp, true);
    addEventListener('blur', releaseAll);
  }

  /** Follows one pointer from its press on an element. `move` also gets the event before. */
  function onDrag(element, { start, move, end }) {
    let last = null;
    element.addEventListener('pointerdown', (event) => {
      if (last || element.disabled) return;
      last = event;
      element.setPointerCapture(event.pointerId);
      start?.(event);
    });
    element.addEventListener('pointermove', (event) => {
      if (event.pointerId !== last?.pointerId) return;
      move?.(event, last);
      last = event;
    });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture']) {
      element.addEventListener(type, (event) => {
        if (event.pointerId !== last?.pointerId) return;
        last = null;
        if (!options.hold) end?.();
      });
    }
  }

  function listenToView() {
    const move = (event, last) => {
      const part = options.aim || event.buttons & 2 ? 'hand' : 'head';
      visitor.turn(
        part,
        (event.clientX - last.clientX) * RADIANS_PER_PIXEL,
        (last.clientY - event.clientY) * RADIANS_PER_PIXEL,
      );
    };
    onDrag(panel.view, { move });
    panel.view.addEventListener('contextmenu', (event) => event.preventDefault());
    panel.view.addEventListener('wheel', (event) => setReach(visitor.reach - event.deltaY / 1000), { passive: true });
  }

  function listenToPanel() {
    const moveStick = ({ clientX, clientY }) => {
      const { left, top, width } = panel.stick.getBoundingClientRect();
      const travel = width * 0.4;
      screenStick = limitToCircle((top + width / 2 - clientY) / travel, (clientX - left - width / 2) / travel);
    };
    onDrag(panel.stick, { start: moveStick, move: moveStick, end: () => (screenStick = CENTRE) });
    for (const name of BUTTONS) {
      const button = panel.buttons[name];
      const toggle = () => held.delete(button) || press(button, name);
      onDrag(button, { start: toggle, end: () => held.delete(button) });
      // A click with no pointer behind it comes from the keyboard or from assistive technology.
      button.addEventListener(
        'click',
        ({ pointerType }) => pointerType || (options.hold ? toggle() : tapped.add(name)),
      );
    }
    for (const [name, command] of Object.entries(commands)) panel.buttons[name].addEventListener('click', command);
    panel.reach.addEventListener('input', () => setReach(panel.reach.valueAsNumber));
    // Focus left on a clicked control would take the Space key for itself.
    panel.controls.addEventListener('pointerup', () => document.activeElement?.blur());
    panel.controls.addEventListener('mousedown', (event) => event.target === panel.reach || event.preventDefault());
  }

  let shown;
  function step(seconds) {
    const down = new Set([...held.values(), ...tapped]);
    tapped.clear();
    const axis = (positive, negative) => down.has(positive) - down.has(negative);
    const stick = limitToCircle(
      screenStick.forward + axis('forward', 'back'),
      screenStick.right + axis('rightward', 'leftward'),
    );
    const turn = RADIANS_PER_SECOND * seconds;
    visitor.turn(
      options.aim ? 'hand' : 'head',
      axis('lookRight', 'lookLeft') * turn,
      axis('lookUp', 'lookDown') * turn,
    );
    setReach(visitor.reach + axis('farther', 'nearer') * seconds);
    visitor.update(stick, down);

    const switches = { ...options, stereo: device.stereoEnabled, [visitor.input]: true };
    const lit = [...down, ...Object.keys(switches).filter((name) => switches[name])];
    const state = { input: visitor.input, stick, lit, reach: visitor.reach, canTrackHands: canTrackHands() };
    if (JSON.stringify(state) !== shown) panel.show(state);
    shown = JSON.stringify(state);
  }

  /** IWER would draw over the whole window. It takes the shape of each frame from the canvas. */
  function fitView() {
    const { appCanvas, canvasContainer } = device;
    const { clientWidth: width, clientHeight: height } = panel.view;
    if (!appCanvas || (appCanvas.width === width && appCanvas.height === height)) return;
    Object.assign(appCanvas, { width, height });
    // A narrower view keeps the words in it readable on a phone.
    device.fovy = (height < 450 ? 0.4 : 0.5) * Math.PI;
    Object.assign(canvasContainer.style, { width: `${width}px`, height: `${height}px` });
  }

  /** It joins the page's own panels, if it has any. */
  function showHint() {
    const scene = document.querySelector('a-scene');
    if (!scene?.hasLoaded) return;
    const panels = scene.querySelector('[screen-panels]') ?? scene.appendChild(document.createElement('a-entity'));
    panels.setAttribute('screen-panels', '');
    panels.insertBefore(panel.hint, panels.querySelector('details'));
  }

  let lastTime = 0;
  function frame(time) {
    requestAnimationFrame(frame);
    const isInSession = Boolean(device.activeSession);
    panel.root.hidden = !isInSession;
    if (!panel.hint.isConnected) showHint();
    if (!isInSession) releaseAll();
    else if (visitor.input === 'hand' && !canTrackHands()) visitor.use('right');
    fitView();
    step(Math.min((time - lastTime) / 1000, 0.1));
    lastTime = time;
  }

  const asked = new URLSearchParams(location.search).get('emulate');
  visitor.use(['left', 'hand'].includes(asked) ? asked : 'right');
  listenToKeys();
  listenToView();
  listenToPanel();
  addEventListener('DOMContentLoaded', () => document.body.append(panel.root));
  requestAnimationFrame(frame);
})();
