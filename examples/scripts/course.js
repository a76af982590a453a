// A course to sail: board the boat, pass the gates in order, then go ashore to the finish.
/* global showStatus */
AFRAME.registerComponent('course', {
  schema: {
    visitor: { type: 'selector' },
    boat: { type: 'selector' },
    gates: { type: 'selectorAll' },
    finish: { type: 'selector' },
    /** Hangs over wherever the visitor should go next. */
    pointer: { type: 'selector' },
    /** From the middle of a gate to each of its buoys, in metres. */
    halfWidth: { default: 5 },
  },

  events: {
    'navigator-surface'({ detail: { surface } }) {
      const { boat, gates } = this.data;
      if (surface === boat && (this.goal === boat || !this.goal)) this.restart(gates[0]);
      else this.report();
    },
    'place-enter'({ target }) {
      if (target === this.data.finish && this.goal) this.headFor(null);
    },
    'navigator-mode'() {
      this.report();
    },
    'boat-start'() {
      this.isTiming = true;
      this.report();
    },
    'boat-collision'({ target, detail: { speed } }) {
      if (target !== this.data.boat || speed < 2 || !this.goal) return;
      this.bumps++;
      this.report();
    },
  },

  init() {
    this.place = new THREE.Vector3();
    this.restart(this.data.boat);
  },

  tick(time, delta) {
    const { gates, finish, pointer } = this.data;
    if (this.target) pointer.object3D.position.copy(this.target.object3D.position);
    if (this.isTiming && this.goal) this.seconds += Math.min(delta / 1000, 0.1);
    const index = gates.indexOf(this.goal);
    if (index < 0 || !this.hasCrossed(this.goal)) return;
    this.passed++;
    this.headFor(gates[index + 1] ?? finish);
  },

  /** Whether the boat has crossed the line between a gate's buoys since the last frame, going either way. */
  hasCrossed(gate) {
    const { boat, halfWidth } = this.data;
    const place = gate.object3D.worldToLocal(this.place.copy(boat.object3D.position));
    const before = this.side;
    this.side = place.length() < halfWidth ? Math.sign(place.z) || before : 0;
    return this.side * before < 0;
  },

  restart(goal) {
    this.seconds = this.bumps = this.passed = 0;
    this.isTiming = false;
    this.headFor(goal);
  },

  headFor(goal) {
    this.goal = goal;
    this.side = 0;
    for (const gate of this.data.gates) gate.setAttribute('map-marker', 'color', gate === goal ? 'gold' : 'white');
    this.report();
    if (!goal) this.el.emit('course-finish', { seconds: this.seconds, bumps: this.bumps, gates: this.passed });
  },

  /** What to say, and what to hang the pointer over. */
  nextStep() {
    const { visitor, boat, gates, finish } = this.data;
    const { helm, mode, destination } = visitor.components['one-handed-navigator'];
    const bumps = `${this.bumps} ${this.bumps === 1 ? 'bump' : 'bumps'}`;
    if (this.goal === boat) return ['Board the boat', 'Follow the gold arrow', boat];
    if (this.goal === finish) return ['Go ashore', 'Climb to the lighthouse', finish];
    const score = this.passed < gates.length ? `${this.passed} of ${gates.length} gates` : bumps;
    if (!this.goal) return ['Finished!', `${this.seconds.toFixed(1)} s, ${score}`, null];
    const gate = `Gate ${gates.indexOf(this.goal) + 1} of ${gates.length}`;
    if (destination) return [gate, 'The pilot has the helm', null];
    if (!helm) return [gate, 'Go back aboard', boat];
    if (mode !== 'helm') return [gate, 'Change mode to Helm', this.goal];
    return [this.bumps ? `${gate}, ${bumps}` : gate, 'Sail to the gold arrow', this.goal];
  },

  report() {
    const [heading, text, target] = this.nextStep();
    const { object3D } = this.data.pointer;
    showStatus(heading, text);
    this.target = target;
    object3D.visible = !!target;
    object3D.scale.setScalar(this.data.gates.includes(target) ? 1.1 : 0.6);
  },
});
