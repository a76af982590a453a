// Builds worlds for the simulation to run in, with no DOM and no A-Frame.
const { BoxGeometry, Group, Mesh, Scene, Vector3 } = require('three');
const { merge } = require('./architecture');
const { Walker } = require('../../src/navigator/walking/walker');
const { Part } = require('../../src/world/solids/part');
const { SolidWorld } = require('../../src/world/solids/solid-world');
const { Shape } = require('../../src/world/solids/shapes');

const STANCE = {
  radius: 0.25,
  stepHeight: 0.35,
  maxDrop: 1,
  maxSlope: 45,
  floor: 'never',
  horizonLock: true,
  followHeave: true,
};

class Level {
  clock = { halfFrames: 0 };
  world = new SolidWorld(this.clock);
  scene = new Scene();

  add(mesh, { walkable = true, navMesh = false, parent = this.scene, name } = {}) {
    const shape = new Shape(mesh.geometry);
    shape.beginBuild();
    while (!shape.continueBuild());
    parent.add(mesh);
    mesh.part = new Part(
      { el: name ?? mesh, isWalkable: walkable, isNavMesh: navMesh, isCargo: false, carrier: null },
      mesh,
      -1,
      shape,
    );
    this.world.ashore.add(mesh.part);
    return mesh;
  }

  /** A box between two corners. */
  box([x0, y0, z0], [x1, y1, z1], options) {
    const mesh = new Mesh(new BoxGeometry(x1 - x0, y1 - y0, z1 - z0));
    mesh.position.set((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
    return this.add(mesh, options);
  }

  ground() {
    return this.box([-30, -1, -30], [30, 0, 30]);
  }

  /** A walker with helpers: `frame`, `go` (a velocity for a time) and `eyes` (the head in world space). */
  walker({ at = [0, 0, 0], head = [0, 1.6, 0], parent = this.scene, ...stance } = {}) {
    const rig = new Group();
    rig.rotation.order = 'YXZ';
    rig.position.set(...at);
    parent.add(rig);
    const walker = new Walker(rig, this.world, { ...STANCE, ...stance });
    walker.head.setPosition(...head);
    walker.frame = (seconds = 1 / 60) => {
      this.clock.halfFrames++;
      walker.update(seconds);
    };
    walker.go = (x, z, seconds, fps = 60, afterEach) => {
      for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
        walker.frame(1 / fps);
        walker.walk(new Vector3(x / fps, 0, z / fps));
        afterEach?.();
      }
    };
    walker.eyes = () => rig.localToWorld(new Vector3().setFromMatrixPosition(walker.head));
    walker.frame();
    return walker;
  }
}

/** A level of geometries, turned by `yaw`. */
function build(parts, { isMerged = false, yaw = 0, ...options } = {}) {
  const level = new Level();
  for (const part of isMerged ? [merge(parts)] : parts) level.add(new Mesh(part), options).rotation.y = yaw;
  return level;
}

module.exports = { build, Level };
