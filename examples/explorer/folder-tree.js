// Lays out a JSON folder tree on the water. In the JSON a folder is an object, and a file is its number of lines.
/* global showStatus */
(() => {
  const GOLDEN_ANGLE = 2.39996;
  /** Metres between buoys, which leaves room to sail at speed, and from a lighthouse to its nearest. */
  const GAP = 17;
  const HOLE = 19;
  /** Each kind of file has a buoy with this id, and this colour on its sign and on the map. */
  const COLORS = { ts: '#6db3ff', js: '#ffd54a', md: '#4fdc8f', other: '#ff6b57' };

  const isFolder = (content) => typeof content === 'object';
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

  /** The points of a sunflower about `centre`, which are evenly spread however many there are. */
  function seed(centre, index, gap, hole = 0) {
    const reach = Math.hypot(hole, 0.6 * gap * Math.sqrt(index));
    return {
      x: centre.x + reach * Math.sin(index * GOLDEN_ANGLE),
      z: centre.z + reach * Math.cos(index * GOLDEN_ANGLE),
    };
  }

  AFRAME.registerComponent('folder-tree', {
    schema: { src: { default: '' }, name: { default: '/' } },

    async init() {
      const { sceneEl } = this.el;
      const response = await fetch(this.data.src).catch(() => null);
      if (!response?.ok) return showStatus('The tree did not load', 'Serve this page over HTTP');
      const tree = await response.json();
      if (!sceneEl.hasLoaded) await new Promise((resolve) => sceneEl.addEventListener('loaded', resolve));

      this.waters = [];
      // Level by level, so that the top folders lie nearest the start.
      const waiting = [{ name: this.data.name, path: '', content: tree, parent: { x: 0, z: 0 } }];
      for (const folder of waiting) waiting.push(...this.addFolder(folder));
    },

    /** Adds a lighthouse with its buoys round it, and returns the folders inside it. */
    addFolder({ name, path, content, parent }) {
      const entries = Object.entries(content);
      const files = entries.filter(([, inner]) => !isFolder(inner));
      const folders = entries.filter(([, inner]) => isFolder(inner));
      const centre = this.claimWater(parent, Math.hypot(HOLE, 0.6 * GAP * Math.sqrt(files.length)) + GAP / 2);
      const group = path || name;
      this.addPlace('folder', '#lighthouse', centre, {
        label: `${path || name}/`,
        description: `${counted(files.length, 'file')}, ${counted(folders.length, 'folder')}`,
        group,
      });
      files.forEach(([file, lines], index) => {
        const kind = Object.keys(COLORS).find((ending) => file.endsWith(`.${ending}`)) ?? 'other';
        const place = { label: file, description: counted(lines, 'line'), group, color: COLORS[kind] };
        this.addPlace('file', `#${kind}`, seed(centre, index, GAP, HOLE), place);
      });
      return folders.map(([name, content]) => ({
        name,
        content,
        path: path ? `${path}/${name}` : name,
        parent: centre,
      }));
    },

    /** The nearest free circle of water to a point. The boat starts in one too. */
    claimWater(near, radius) {
      for (let index = 0; ; index++) {
        const circle = { ...seed(near, index, 10), radius };
        const isClear = (other) => Math.hypot(other.x - circle.x, other.z - circle.z) > other.radius + radius;
        const { x, z } = this.el.object3D.position;
        if (!this.waters.every(isClear) || !isClear({ x: -x, z: -z, radius: 4 })) continue;
        this.waters.push(circle);
        return circle;
      }
    },

    addPlace(mixin, shape, { x, z }, place) {
      const el = document.createElement('a-entity');
      el.setAttribute('mixin', mixin);
      el.setAttribute('position', { x, y: 0, z });
      el.setAttribute('instance-of', shape);
      el.setAttribute('named-place', place);
      el.setAttribute('usable-object', { label: `Open ${place.label}` });
      el.addEventListener('usable-use', () =>
        this.open(el, mixin === 'file' ? `${place.group}/${place.label}` : place.label),
      );
      this.el.append(el);
    },

    /** Your own page would open the file here. This one tells its size, and greys it on the map. */
    open(el, path) {
      const { description } = el.getAttribute('named-place');
      el.setAttribute('named-place', 'color', '#8a99a6');
      showStatus(path, description);
      // The page's panels cannot be seen in a headset.
      if (el.sceneEl.is('vr-mode')) Singlehanded.announce(`${path}\n${description}`);
    },
  });
})();
