// node benchmarks/path-finders.js [level.glb x y z [--nav-mesh]]
// Our search against navcat: how often a visitor really arrives, out of spots that a flood fill by walk() reaches.
const fs = require('node:fs');
const ts = require('typescript');

require.extensions['.ts'] = (module, file) => {
  const compilerOptions = { module: 'CommonJS', target: 'ES2022' };
  module._compile(ts.transpileModule(fs.readFileSync(file, 'utf8'), { compilerOptions }).outputText, file);
};

const { Vector3 } = require('three');
const { Spot } = require('../src/navigator/routes/spot');
const { merge } = require('../tests/support/architecture');
const { flood } = require('../tests/support/explore');
const { build } = require('../tests/support/level');
const { dice, town, village } = require('../tests/support/levels');
const { follow, routeTo } = require('../tests/support/routes');
const { median } = require('./measure');

const VILLAGES = 30;
const ARRIVED = 0.5;

/** navcat at our walker's size. Its cells are a third of the radius, as its manual advises. */
async function bakeNavcat(parts, isNavMesh) {
  const [{ findPath, DEFAULT_QUERY_FILTER }, { generateSoloNavMesh }] = await Promise.all([
    import('navcat'),
    import('navcat/blocks'),
  ]);
  const positions = merge(parts).attributes.position.array;
  const [cellSize, cellHeight] = [0.25 / 3, 0.05];
  // An author's nav mesh has already been shrunk by a body's radius, and has no limit of slope.
  const radiusCells = isNavMesh ? 0 : 3;
  const { navMesh } = generateSoloNavMesh(
    { positions, indices: Uint32Array.from({ length: positions.length / 3 }, (_, index) => index) },
    {
      cellSize,
      cellHeight,
      walkableRadiusWorld: radiusCells * cellSize,
      walkableRadiusVoxels: radiusCells,
      walkableClimbWorld: 0.35,
      walkableClimbVoxels: 7,
      walkableHeightWorld: 1.7,
      walkableHeightVoxels: 34,
      walkableSlopeAngleDegrees: isNavMesh ? 89 : 45,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 20,
      maxSimplificationError: 1.3,
      maxEdgeLength: 12,
      maxVerticesPerPoly: 5,
      detailSampleDistance: 6 * cellSize,
      detailSampleMaxError: cellHeight,
    },
  );
  return (walker, point) => {
    const { path } = findPath(navMesh, walker.body.foot.toArray(), point, [0.5, 0.5, 0.5], DEFAULT_QUERY_FILTER);
    return { corners: path.map(({ position }) => new Spot(new Vector3(...position), null)) };
  };
}

async function compare(name, levels, routesEach) {
  const sides = { ours: async () => routeTo, navcat: bakeNavcat };
  const results = Object.keys(sides).map((side) => ({ side, arrived: 0, asked: 0, bakes: [], searches: [] }));
  for (const { parts, at, isNavMesh, goals } of levels) {
    const level = build(parts, { isMerged: true, navMesh: isNavMesh });
    const cells = goals ?? flood(level.walker({ at })).map((point) => point.toArray());
    const { between } = dice(1);
    const points = goals ?? Array.from({ length: routesEach }, () => cells[Math.floor(between(0, cells.length))]);
    for (const result of results) {
      const bakedFrom = performance.now();
      const findRoute = await sides[result.side](parts, isNavMesh);
      result.bakes.push(performance.now() - bakedFrom);
      for (const point of points) {
        const walker = level.walker({ at });
        const askedAt = performance.now();
        const route = findRoute(walker, point);
        result.searches.push(performance.now() - askedAt);
        if (route) follow(walker, route);
        result.asked++;
        if (walker.body.foot.distanceTo(new Vector3(...point)) < ARRIVED) result.arrived++;
      }
    }
  }
  for (const { side, arrived, asked, bakes, searches } of results) {
    const times = [median(bakes), median(searches), Math.max(...searches)].map((time) => `${time.toFixed(1)} ms`);
    console.log(
      `${name}, ${side}: arrived ${arrived} of ${asked}; bake ${times[0]}; search ${times[1]}, at worst ${times[2]}`,
    );
  }
}

async function partsOf(file) {
  const { GLTFLoader } = await import('three/examples/jsm/loaders/GLTFLoader.js');
  const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(fs.readFileSync(file)).buffer, '');
  const parts = [];
  scene.updateMatrixWorld();
  scene.traverse(
    ({ geometry, matrixWorld }) => geometry && parts.push(geometry.toNonIndexed().applyMatrix4(matrixWorld)),
  );
  return parts;
}

async function main([file, ...words]) {
  if (file) {
    const level = {
      parts: await partsOf(file),
      at: words.slice(0, 3).map(Number),
      isNavMesh: words.includes('--nav-mesh'),
    };
    return compare(file, [level], 500);
  }
  const villages = Array.from({ length: VILLAGES }, (_, seed) => ({ parts: village(seed + 1), at: [0, 0, 0] }));
  await compare('Villages', villages, 20);
  const goals = [-40, -30, -20, -10, 0, 10, 20, 30, 40].map((x) => [
    x,
    0.25 * Math.sin(x / 7) * Math.sin(-52 / 9),
    -52,
  ]);
  await compare('Town', [{ parts: town(), at: [0, 0, 52], goals }]);
}

main(process.argv.slice(2));
