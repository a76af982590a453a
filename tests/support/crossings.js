// Seeded crossings for a pilot: from a berth at one quay, round an island, to a berth at another or to open water.
const { BoxGeometry, Mesh } = require('three');
const { Waters } = require('./waters');

/** What each kind of crossing adds to a boat on still water. */
const CONDITIONS = {
  still: [],
  current: ['current'],
  push: ['push'],
  skid: ['sideSlip'],
  steerage: ['steerage'],
  all: ['current', 'push', 'sideSlip', 'steerage'],
};

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (min, max) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return min + (max - min) * ((Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32);
  };
}

/** A quay five lengths long, with a berth along one side of it. */
function quay(waters, id, z, heading, { length, width }) {
  const yaw = (-heading * Math.PI) / 180;
  const box = new BoxGeometry(length, 2, 5 * length).translate(length / 2 + width / 2 + 0.1, 0, 0);
  waters.add(new Mesh(box.rotateY(yaw).translate(0, 0, z)));
  return waters.berth(id, 0, z, heading);
}

/** Sails one crossing. `to` is "berth" or "water". */
function cross(seed, conditions, to, each) {
  const between = randomFrom(seed);
  const spread = (min, max) => Math.exp(between(Math.log(min), Math.log(max)));
  const has = (name, value) => (CONDITIONS[conditions].includes(name) ? value : 0);
  const length = spread(3, 20);
  const maxSpeed = spread(3, 12);
  const acceleration = spread(0.004, 0.05);
  const handling = {
    length,
    width: length * between(0.25, 0.4),
    maxSpeed,
    reverseFactor: between(0.3, 0.6),
    acceleration,
    deceleration: acceleration * between(0.3, 0.8),
    // At full speed, the radius of its turn is 1 to 3 lengths.
    turnSpeed: Math.min((maxSpeed / (length * between(1, 3))) * (180 / Math.PI), 90),
    turnAcceleration: spread(0.015, 0.2),
    sideSlip: has('sideSlip', between(0.2, 1)),
    steerage: has('steerage', Math.min(between(0.5, 1.25), 1)),
  };
  const waters = new Waters();
  const heading = between(0, 360);
  quay(waters, 'home', 0, heading, handling);
  waters.island(between(-2, 2) * length, -10 * length, between(1, 3) * length);
  const far = between(0, 360);
  const place =
    to === 'berth' ? quay(waters, 'far', -20 * length, far, handling) : waters.entity('far', 0, -20 * length);
  const boat = waters.boat({ ...handling, heading: heading + (between(0, 1) < 0.5 ? 180 : 0) });
  const share = conditions === 'all' ? 0.5 : 1;
  const current = has('current', share * between(0.05, 0.4) * maxSpeed);
  waters.current(current, between(0, 360));
  const push = has('push', share * between(0.05, 0.4) * maxSpeed * boat.state.handling.driveDecay);
  const toward = between(0, 2 * Math.PI);
  const most = 0.4 * share * maxSpeed * boat.state.handling.sideDecay;
  Object.assign(boat.state.push, {
    x: Math.min(push, most) * Math.sin(toward),
    z: Math.min(push, most) * Math.cos(toward),
  });
  waters.run(1, 15);
  const outcome = waters.sail(boat, place, { fps: 15, seconds: 900, each: () => each?.(waters, boat) });
  const off = boat.position.distanceTo(place.object3D.position);
  return {
    outcome,
    off,
    bump: waters.hardestBump,
    pace: (waters.time * maxSpeed) / (20 * length),
    waters,
    boat,
    handling,
  };
}

module.exports = { CONDITIONS, cross };
