// A hand for flat screens, worked by the E key or a button. It goes inside the camera.
AFRAME.registerComponent('screen-hand', {
  dependencies: ['toggle-grab'],
  schema: {
    button: { type: 'selector' },
    /** Where it reaches out to before it lets go, so that a crate lands in view and not at the visitor's feet. */
    reach: { type: 'vec3', default: { x: 0.3, y: 0.27, z: -1.28 } },
  },

  events: {
    animationcomplete() {
      if (this.grab.held) this.grab.putDown();
      this.el.removeAttribute('animation');
      this.el.object3D.position.copy(this.rest);
    },
  },

  init() {
    const { button, reach } = this.data;
    this.grab = this.el.components['toggle-grab'];
    this.rest = this.el.object3D.position.clone();
    button.onclick = () => {
      if (!this.grab.held) this.grab.toggle();
      else
        this.el.setAttribute('animation', { property: 'position', to: `${reach.x} ${reach.y} ${reach.z}`, dur: 250 });
    };
    this.onKey = ({ code, repeat }) => code === 'KeyE' && !repeat && button.click();
    window.addEventListener('keydown', this.onKey);
  },

  tick() {
    const { button } = this.data;
    const { held, chosen } = this.grab;
    const label = held ? 'Put down' : 'Pick up';
    this.el.object3D.visible = !this.el.sceneEl.xrSession;
    button.disabled = !this.el.object3D.visible || !(held || chosen);
    if (button.textContent !== label) button.textContent = label;
  },

  remove() {
    window.removeEventListener('keydown', this.onKey);
  },
});

// Starts a flat screen's view tipped toward the ground, where the crates are. look-controls ignores `rotation`.
AFRAME.registerComponent('look-down', {
  dependencies: ['look-controls'],
  schema: { default: 26 },

  init() {
    this.el.components['look-controls'].pitchObject.rotation.x = -THREE.MathUtils.degToRad(this.data);
  },
});
