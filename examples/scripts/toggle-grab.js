// A navigator moves after every component has ticked, so what super-hands holds would trail the hand by a frame.
// A system that is registered later ticks later still.
AFRAME.registerSystem('toggle-grab', {
  init() {
    this.hands = new Set();
  },

  tick() {
    for (const hand of this.hands) hand.carry();
  },
});

// One press picks up and the next puts down, so nothing is held while the same hand walks and steers.
// It goes inside a controller's entity, between sphere-collider and super-hands, which listens for its four events.
AFRAME.registerComponent('toggle-grab', {
  schema: {
    /** Where a held thing sits, in the hand's space. */
    offset: { type: 'vec3', default: { x: 0, y: 0, z: -0.35 } },
    /** The length of a crate's edge. */
    size: { default: 0.4 },
  },

  events: {
    hit({ detail: { el } }) {
      this.inReach.add(el);
    },
    hitend({ detail: { el } }) {
      this.inReach.delete(el);
    },
  },

  init() {
    this.inReach = new Set();
    this.place = new THREE.Vector3();
    this.held = this.chosen = null;
    // WebXR numbers the trigger 0 and the grip 1.
    this.onButton = ({ detail: { id } }) => id <= 1 && this.toggle();
    this.controller = this.el.parentEl;
    this.controller.addEventListener('buttondown', this.onButton);
    this.system.hands.add(this);
  },

  remove() {
    this.controller.removeEventListener('buttondown', this.onButton);
    this.system.hands.delete(this);
  },

  tick() {
    // A hand is hidden while it is not in use, as when its controller is switched off.
    const isInUse = this.el.object3D.visible && this.controller.object3D.visible;
    if (this.held && !isInUse) this.toggle();
    if (!this.held) this.choose(isInUse ? this.findNearest() : null);
  },

  /** Left to itself, super-hands would take whatever came within reach last. */
  findNearest() {
    this.el.object3D.getWorldPosition(this.place);
    const distanceTo = (el) => el.object3D.position.distanceTo(this.place);
    let nearest = null;
    for (const el of this.inReach)
      if (!el.is('grabbed') && (!nearest || distanceTo(el) < distanceTo(nearest))) nearest = el;
    return nearest;
  },

  /** What a press would pick up glows. */
  choose(el) {
    if (el === this.chosen) return;
    if (this.chosen) this.el.emit('unchoose', { el: this.chosen });
    if (el) this.el.emit('choose', { el });
    this.chosen?.setAttribute('crate', 'glow', false);
    el?.setAttribute('crate', 'glow', true);
    this.chosen = el;
  },

  carry() {
    if (this.held) this.el.object3D.localToWorld(this.held.object3D.position.copy(this.data.offset));
  },

  toggle() {
    if (this.held) this.putDown();
    else if (this.chosen) this.pickUp();
  },

  pickUp() {
    this.held = this.chosen;
    this.carry();
    this.el.emit('take');
    this.choose(null);
  },

  putDown() {
    const { held } = this;
    this.held = null;
    this.el.emit('let-go');
    this.stack(held);
  },

  /** A hand can go where a crate cannot. One that is let go in or over others goes squarely on top of them. */
  stack(crate) {
    const { position } = crate.object3D;
    const { size } = this.data;
    const top = [...document.querySelectorAll('a-crate')]
      .map((other) => other.object3D.position)
      .filter(
        (other) => other !== position && Math.hypot(other.x - position.x, other.z - position.z) < size * Math.SQRT2,
      )
      .sort((a, b) => b.y - a.y)[0];
    if (top) position.set(top.x, Math.max(position.y, top.y + size), top.z);
  },
});
