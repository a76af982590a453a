/** boat-physics' defaults. */
const DEFAULTS = {
  maxSpeed: 6,
  reverseFactor: 0.5,
  acceleration: 0.02,
  deceleration: 0.01,
  turnSpeed: 45,
  turnAcceleration: 0.1,
  turnDeceleration: 0.05,
  sideSlip: 0,
  steerage: 0,
  mass: 0,
};

module.exports = { DEFAULTS };
