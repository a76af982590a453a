// Boats, pilots and berths among a level's solids, with no DOM and no A-Frame.
const { CylinderGeometry, Group, Mesh } = require('three');
const { HullShape } = require('../../src/boat/collisions/hull-shape');
const { setHandling } = require('../../src/boat/drive');
const { Fleet } = require('../../src/boat/fleet');
const { Berth } = require('../../src/boat/pilot/berth');
const { Autopilot } = require('../../src/boat/pilot/pilot');
const { PHASE } = require('../../src/core/clock');
const { InputSum } = require('../../src/core/input-sum');
const { clamp } = require('../../src/core/math/scalar');
const { Scope } = require('../../src/core/scope');
const { BoatState, isMoving, needsWay, paceOf, steeringShare } = require('../../src/world/boat-state');
const { groundVelocity } = require('../../src/world/boat-velocity');
const { BOATS } = require('../../src/world/boats');
const { Vessel } = require('../../src/world/hull/vessel');
const { WATERS } = require('../../src/world/water/water');
const { DEFAULTS } = require('./handling');
const { Level } = require('./level');

const radians = (heading) => (-heading * Math.PI) / 180;

class Waters extends Level {
  /** Every event, as `{ type, on, time, ...detail }` with entities as their ids. */
  log = [];
  time = 0;
  #entities = new Map();
  #sceneEl = {
    isPlaying: true,
    addEventListener() {},
    querySelectorAll: () => [],
    querySelector: (selector) => this.#entities.get(selector.match(/"(.*)"/)[1]),
  };

  constructor() {
    super();
    globalThis.CSS ??= { escape: (text) => text };
    // As in the browser tests, a search ends within its frame however busy the machine is.
    performance.now = () => 0;
    const scope = new Scope(Object.assign(this.#sceneEl, { sceneEl: this.#sceneEl }));
    this.fleet = scope.use(Fleet);
    this.clock = scope.clock;
    this.world = this.fleet.collisions.world;
  }

  entity(id, x, z, heading = 0, parent = this.scene) {
    const object3D = new Group();
    object3D.position.set(x, 0, z);
    object3D.rotation.y = radians(heading);
    parent.add(object3D);
    const el = { id, object3D, sceneEl: this.#sceneEl, isPlaying: true, isConnected: true };
    el.contains = (other) => other === el;
    el.emit = (type, { place, berth, speed }) =>
      this.log.push({
        type,
        on: id,
        time: this.time,
        at: object3D.position.clone(),
        place: (place ?? berth)?.id,
        speed,
      });
    this.#entities.set(id, el);
    return el;
  }

  /** Makes the water flow, at m/s toward a heading, wherever it `holds`. */
  current(speed, heading, holds = () => true) {
    const current = { x: -speed * Math.sin(radians(heading)), z: -speed * Math.cos(radians(heading)) };
    WATERS.take(new Scope(this.entity('water', 0, 0)), { level: 0, current, holds });
    return current;
  }

  island(x, z, radius) {
    const mesh = this.add(new Mesh(new CylinderGeometry(radius * 0.8, radius * 1.1, 6, 24)));
    mesh.position.set(x, 1, z);
    return mesh;
  }

  berth(id, ...pose) {
    const el = this.entity(id, ...pose);
    el.berth = new Berth(new Scope(el));
    return el;
  }

  /** Takes boat-physics' attributes, and those of boat-pilot as `pilot`. */
  boat({ id = 'boat', x = 0, z = 0, heading, parent, length = 5, width = 2, pilot = {}, ...handling } = {}) {
    const el = this.entity(id, x, z, heading, parent);
    const scope = new Scope(el);
    const state = new BoatState();
    const hull = { length, width, centreX: 0, centreZ: 0, bottom: -0.4, top: 1.2 };
    const { readEntity, writeEntity } = Vessel.prototype;
    const vessel = { el, state, hull, object: el.object3D, sway: { y: 0 }, readEntity, writeEntity };
    const inputs = new InputSum();
    const boat = { el, state, vessel, position: el.object3D.position, throttle: 0, steer: 0, told: [] };
    boat.startsAndStops = 0;
    boat.setInput = (...input) => {
      inputs.set(...input);
      boat.throttle = state.throttle = clamp(inputs.forward, -1, 1);
      boat.steer = state.steer = clamp(inputs.right, -1, 1);
    };
    boat.velocity = () => groundVelocity(state, { x: 0, z: 0 });
    Object.defineProperties(boat, {
      pace: { get: () => paceOf(state) },
      turnRate: { get: () => state.turnRate },
      steeringShare: { get: () => steeringShare(state) },
      needsWay: { get: () => needsWay(state.handling) },
      isBlocked: { get: () => state.blockedWay * state.throttle > 0 && state.freeShare < 0.25 },
    });
    boat.shape = () => new HullShape().locate(vessel);
    setHandling(state, { ...DEFAULTS, ...handling });
    BOATS.take(scope, boat);
    this.fleet.collisions.add(scope, vessel);
    const report = () => {
      state.newContacts.splice(0).forEach((contact) => el.emit('boat-collision', contact));
      if (isMoving(state) !== state.wasMoving) boat.startsAndStops++;
      state.wasMoving = isMoving(state);
    };
    this.fleet.active.add(scope, { el, vessel, report });
    if (!pilot) return boat;
    const data = { route: [], loop: false, wait: 0, speed: 1, ...pilot };
    boat.pilot = new Autopilot(scope, { data, tell: (word, place) => place || boat.told.push(word) }, vessel);
    boat.pilot.setRoute(data.route);
    return boat;
  }

  /** Runs for a time, or until `isDone`. */
  run(seconds, fps = 30, isDone) {
    for (let frame = 0; frame < seconds * fps && !isDone?.(); frame++) {
      this.time += 1 / fps;
      this.clock.run(PHASE.input, PHASE.feedback, 1 / fps);
      this.clock.halfFrames += 2;
    }
  }

  /** Sends a boat somewhere, and returns how that ended. */
  sail(boat, place, { seconds = 600, fps, each } = {}) {
    let outcome;
    boat.pilot.carryTo(place, (ended) => (outcome = ended));
    this.run(seconds, fps, () => (each?.(), outcome));
    return outcome;
  }

  events(type) {
    return this.log.filter((event) => event.type === type);
  }

  /** The fastest that any boat has hit anything, in m/s. */
  get hardestBump() {
    return Math.max(0, ...this.events('boat-collision').map(({ speed }) => speed));
  }
}

module.exports = { Waters };
