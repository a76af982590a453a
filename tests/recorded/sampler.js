// Runs in the page. It reads only what the manual promises, so it works with any version of the script.
function installSampler() {
  const EVENTS = [
    ...['boat-start', 'boat-stop', 'boat-collision', 'boat-horn-start', 'boat-horn-end', 'boat-minimap-toggle'],
    ...['navigator-mode', 'navigator-turn', 'navigator-teleport', 'navigator-hand', 'navigator-surface'],
  ];
  const degrees = THREE.MathUtils.radToDeg;
  const read = (source, ...names) => Object.fromEntries(names.map((name) => [name, source[name]]));

  /** What can be watched on an entity. */
  const VIEWS = {
    pose({ object3D }) {
      const { x, y, z } = new THREE.Euler().setFromQuaternion(object3D.quaternion, 'YXZ');
      return { ...object3D.position, pitch: degrees(x), yaw: degrees(y), roll: degrees(z) };
    },
    physics: (el) => read(el.components['boat-physics'], 'speed', 'turnRate', 'heading', 'throttle', 'steer'),
    view: () => head(),
    navigator(el) {
      const { mode, surface, target } = el.components['one-handed-navigator'];
      return { mode, surface, target };
    },
    rider: (el) => read(el.components['surface-rider'], 'surface', 'isFloating'),
    sea: ({ components: { 'sea-surface': sea } }) => ({ height: sea.heightAt(3, -7), normal: sea.normalAt(3, -7) }),
    /** Whatever an author's component has noted. */
    notes: (el) => el.notes,
  };

  const plain = (data) =>
    JSON.parse(
      JSON.stringify(data, (_, value) => {
        if (value instanceof Element) return `#${value.id}`;
        return typeof value === 'number' ? (Number.isFinite(value) ? Number(value.toFixed(4)) : `${value}`) : value;
      }),
    );

  /** Notes every event with its frame, and in every `every`th frame the views in `watch`, such as "#boat pose". */
  window.startSampling = (watch, every) => {
    const samples = [];
    const events = [];
    let frame = 0;
    const sample = () =>
      Object.fromEntries(
        watch.flatMap((name) => {
          const [selector, view] = name.split(' ');
          return Object.entries(VIEWS[view]($(selector))).map(([key, value]) => [`${selector}.${key}`, value]);
        }),
      );
    for (const type of EVENTS) {
      scene.addEventListener(type, ({ target, detail }) => events.push(plain([frame, type, target, detail ?? {}])));
    }
    const step = clock.frame;
    clock.frame = (milliseconds) => {
      frame++;
      step(milliseconds);
      if (frame % every === 0) samples.push(plain({ frame, ...sample() }));
    };
    window.takeRecording = () => ({ columns: Object.keys(samples[0]), samples: samples.map(Object.values), events });
  };
}

module.exports = { SAMPLER: `(${installSampler})();` };
