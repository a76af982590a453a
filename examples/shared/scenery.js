// Low-polygon scenery for the examples, made in code so that nothing is downloaded. None of it is part of the library.
(() => {
  const SAND = '#ecd9a6';
  const GRASS = '#79ad52';
  const ROCK = '#8f8d88';
  /** Brighter than white, so that it glows on its shaded side too. */
  const LAMPLIGHT = new THREE.Color(3, 2, 0.5);
  const material = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });

  /** The same numbers from 0 to 1 on every visit. */
  function randomFrom(seed) {
    let state = seed * 7919 + 104729;
    return () => (state = (state * 16807) % 2147483647) / 2147483647;
  }

  /** A copy of a shape with only positions and colours, so that it can be merged with any other. */
  function painted(shape, color) {
    const geometry = shape.index ? shape.toNonIndexed() : shape.clone();
    const { count } = geometry.attributes.position;
    const colors = geometry.attributes.color ?? new THREE.BufferAttribute(new Float32Array(count * 3).fill(1), 3);
    const tint = new THREE.Color(color).toArray();
    colors.array.forEach((value, index) => (colors.array[index] = value * tint[index % 3]));
    return geometry.deleteAttribute('normal').deleteAttribute('uv').setAttribute('color', colors);
  }

  function show(el, parts) {
    const geometry = THREE.BufferGeometryUtils.mergeGeometries(parts);
    geometry.computeVertexNormals();
    el.setObject3D('mesh', new THREE.Mesh(geometry, material));
  }

  /** Registers a component whose `build` returns painted shapes, and the tag <a-name> for it. */
  function registerShape(name, schema, build) {
    AFRAME.registerComponent(name, {
      schema,
      update() {
        this.el.getObject3D('mesh')?.geometry.dispose();
        show(this.el, build(this.data));
      },
    });
    AFRAME.registerPrimitive(`a-${name}`, {
      defaultComponents: { [name]: {} },
      mappings: Object.fromEntries(Object.keys(schema).map((key) => [key, `${name}.${key}`])),
    });
  }

  const drum = (top, bottom, from, to, sides = 10) =>
    new THREE.CylinderGeometry(top, bottom, to - from, sides).translate(0, (from + to) / 2, 0);
  const block = (width, height, depth, x = 0, y = 0, z = 0) =>
    new THREE.BoxGeometry(width, height, depth).translate(x, y, z);

  const pine = () => [
    painted(drum(0.14, 0.2, -0.5, 1.2, 5), '#6b4a2f'),
    painted(drum(0, 1.3, 1, 3, 7), '#2f6f45'),
    painted(drum(0, 1, 2.1, 3.9, 7).rotateY(0.4), '#38804d'),
    painted(drum(0, 0.68, 3.1, 4.7, 7), '#459257'),
  ];

  registerShape('pine', {}, pine);

  registerShape('rock', { seed: { default: 1 } }, ({ seed }) => {
    const random = randomFrom(seed);
    return [
      painted(
        new THREE.DodecahedronGeometry(1)
          .rotateX(random() * 3)
          .rotateY(random() * 3)
          .scale(1, 0.75, 0.8 + random() * 0.4),
        ROCK,
      ),
    ];
  });

  registerShape('buoy', { color: { type: 'color', default: '#e0452f' } }, ({ color }) => [
    painted(drum(0.6, 0.5, -0.35, 0.22), color),
    painted(drum(0.64, 0.64, 0.08, 0.16), '#26303a'),
    painted(drum(0.3, 0.44, 0.22, 0.75), color),
    painted(drum(0.21, 0.3, 0.75, 1.1), '#fffaf0'),
    painted(drum(0.11, 0.21, 1.1, 1.5), color),
    painted(drum(0.03, 0.03, 1.5, 1.8, 5), '#26303a'),
    painted(new THREE.OctahedronGeometry(0.22).translate(0, 1.95, 0), color),
  ]);

  registerShape('crate', { color: { type: 'color', default: '#d9a85f' } }, ({ color }) => [
    painted(block(0.37, 0.37, 0.37), color),
    ...[-0.175, 0.175].flatMap((first) =>
      [-0.175, 0.175]
        .flatMap((second) => [
          block(0.3, 0.05, 0.05, 0, first, second),
          block(0.05, 0.4, 0.05, first, 0, second),
          block(0.05, 0.05, 0.3, first, second),
        ])
        .map((batten) => painted(batten, '#8a5a30')),
    ),
  ]);

  registerShape('cottage', { color: { type: 'color', default: '#f4ead5' } }, ({ color }) => [
    painted(block(4, 3.6, 5, 0, 0.8), color),
    painted(
      drum(2.3, 2.3, -2.5, 2.5, 3)
        .rotateX(-Math.PI / 2)
        .scale(1, 0.5, 1)
        .translate(0, 3.17, 0),
      color,
    ),
    ...[-1, 1].flatMap((side) => [
      painted(
        block(3.1, 0.16, 5.6)
          .rotateZ(-side * 0.714)
          .translate(side * 1.15, 3.42, 0),
        '#9c4a35',
      ),
      painted(block(0.9, 1.9, 0.1, -0.8, 0.95, side * 2.5), '#33475b'),
      painted(block(1, 0.9, 0.1, 0.9, 1.5, side * 2.5), '#cfe8f5'),
      painted(block(4.1, 0.9, 1, 0, 1.5, side * 1.1), '#cfe8f5'),
    ]),
    painted(block(0.5, 1.4, 0.5, 1, 4, 1.2), '#7d7770'),
  ]);

  registerShape('lighthouse', {}, () => [
    painted(drum(2.2, 2.3, 0, 0.5, 14), '#77736d'),
    ...[0, 1, 2, 3, 4].map((band) =>
      painted(
        drum(1.84 - band * 0.14, 1.98 - band * 0.14, 0.5 + band * 2.2, 2.7 + band * 2.2, 14),
        band % 2 ? '#d8402f' : '#fffaf0',
      ),
    ),
    painted(block(0.9, 1.9, 0.4, 0, 1.45, 1.82), '#33475b'),
    painted(block(0.4, 0.7, 3.36, 0, 6), '#33475b'),
    painted(drum(1.9, 1.3, 11.5, 12, 14), '#26303a'),
    painted(new THREE.TorusGeometry(1.8, 0.05, 4, 14).rotateX(Math.PI / 2).translate(0, 12.8, 0), '#26303a'),
    ...Array.from({ length: 7 }, (_, post) => [
      painted(block(0.06, 0.8, 0.06, 1.8, 12.4).rotateY((post * 2 * Math.PI) / 7), '#26303a'),
      painted(block(0.1, 1.7, 0.1, 0, 12.85, 0.95).rotateY((post * 2 * Math.PI) / 7), '#26303a'),
    ]).flat(),
    painted(drum(0.95, 0.95, 12, 13.7, 7), LAMPLIGHT),
    painted(drum(0, 1.4, 13.7, 15, 14), '#d8402f'),
  ]);

  // A beach round a lawn that is level at 0.5 m, or round a hill if there is a peak.
  const islandSchema = { radius: { default: 12 }, peak: { default: 0 }, trees: { default: 0 }, seed: { default: 1 } };
  registerShape('island', islandSchema, ({ radius, peak, trees, seed }) => {
    const SIDES = 28;
    const random = randomFrom(seed);
    const [lobe, cove] = [random() * 6, random() * 6];
    const hill = (share) => 0.5 + peak * (1 - THREE.MathUtils.smoothstep(share, -0.1, 0.84));
    // It drops to its shelf too steeply to walk, so boats come right up to the beach and nobody wades.
    const profile = [
      [1 + 22 / radius, -8],
      [1 + 8 / radius, -2.8],
      [1 + 0.4 / radius, -1.5],
      [1, -0.05],
      [0.93, 0.36],
      [0.84, 0.5],
      ...[0.7, 0.55, 0.4, 0.22, 0].map((share) => [share, hill(share)]),
    ];
    const rings = profile.map(([share, height], ring) =>
      Array.from({ length: SIDES }, (_, side) => {
        const angle = ((side + (ring > 4 ? random() * 0.6 : 0)) / SIDES) * 2 * Math.PI;
        const reach = radius * share * (1 + 0.07 * Math.sin(3 * angle + lobe) + 0.04 * Math.sin(5 * angle + cove));
        const roughness = ring > 5 ? (random() - 0.5) * peak * 0.25 * share : 0;
        return new THREE.Vector3(Math.sin(angle) * reach, height + roughness, Math.cos(angle) * reach);
      }),
    );
    const faces = rings.slice(1).flatMap((inner, ring) =>
      inner.flatMap((_, side) => {
        const [outer, next] = [rings[ring], (side + 1) % SIDES];
        const halves = [
          [outer[side], outer[next], inner[next]],
          [outer[side], inner[next], inner[side]],
        ];
        return halves.slice(0, ring === rings.length - 2 ? 1 : 2).map((corners) => {
          const isCrag = new THREE.Triangle(...corners).getNormal(new THREE.Vector3()).y < 0.74;
          const color = new THREE.Color(ring < 5 ? SAND : isCrag ? ROCK : GRASS).multiplyScalar(0.92 + random() * 0.16);
          return painted(new THREE.BufferGeometry().setFromPoints(corners), color);
        });
      }),
    );
    const wood = Array.from({ length: trees }, (_, tree) => {
      const spot = rings[6 + (tree % 3)][Math.floor(random() * SIDES)];
      const size = 0.8 + random() * 0.7;
      return pine().map((part) => part.scale(size, size, size).translate(...spot));
    });
    return [...faces, ...wood.flat()];
  });

  /** Copies an entity's shapes `count` times, each a `step` on and a `turn` round, or to each place in `at`. */
  AFRAME.registerComponent('copies', {
    schema: { count: { default: 1 }, step: { type: 'vec3' }, turn: { default: 0 }, at: { type: 'array' } },
    init() {
      const { count, step, turn, at } = this.data;
      const { object3D } = this.el;
      const originals = [...object3D.children];
      const places = at.length
        ? at.map((place) => AFRAME.utils.coordinates.parse(place))
        : Array.from({ length: count - 1 }, (_, index) => new THREE.Vector3().copy(step).multiplyScalar(index + 1));
      places.forEach((place, index) => {
        const copy = new THREE.Group().add(...originals.map((original) => original.clone()));
        copy.position.copy(place);
        copy.rotation.y = THREE.MathUtils.degToRad(turn) * (index + 1);
        object3D.add(copy);
      });
    },
  });

  /** Merges everything inside an entity into one mesh, and so one draw call. The parts can no longer move. */
  AFRAME.registerComponent('batch', {
    init() {
      const { object3D } = this.el;
      const random = randomFrom(1);
      const meshes = object3D.getObjectsByProperty('isMesh', true);
      object3D.updateWorldMatrix(true, true);
      const toLocal = object3D.matrixWorld.clone().invert();
      const parts = meshes.map((mesh) => {
        const weathered = mesh.material.color.clone().multiplyScalar(0.9 + random() * 0.2);
        return painted(mesh.geometry, weathered).applyMatrix4(mesh.matrixWorld).applyMatrix4(toLocal);
      });
      object3D.clear();
      show(this.el, parts);
    },
  });

  /** A board with a heading and a line of text, on a `post` that long. A-Frame's own `text` would fetch a font. */
  AFRAME.registerComponent('sign', {
    schema: { heading: { default: '' }, text: { default: '' }, width: { default: 1.6 }, post: { default: 0 } },
    init() {
      const { width, post } = this.data;
      this.pen = Object.assign(document.createElement('canvas'), { width: 512, height: 192 }).getContext('2d');
      this.texture = Object.assign(new THREE.CanvasTexture(this.pen.canvas), {
        colorSpace: THREE.SRGBColorSpace,
        anisotropy: 4,
      });
      const board = new THREE.BoxGeometry(width, (width * 3) / 8, width / 40);
      // Only the front and the back, which are the last eight corners, show the words.
      board.attributes.uv.array.fill(0, 0, 32);
      this.el.setObject3D('mesh', new THREE.Mesh(board, new THREE.MeshBasicMaterial({ map: this.texture })));
      if (!post) return;
      const pole = painted(block(0.08, post, 0.08, 0, -post / 2 - (width * 3) / 16), '#6b4a2f');
      this.el.setObject3D('post', new THREE.Mesh(pole, material));
    },
    update() {
      const {
        pen,
        data: { heading, text },
      } = this;
      pen.fillStyle = '#17324a';
      pen.fillRect(0, 0, 512, 192);
      Object.assign(pen, { strokeStyle: '#f4ead5', lineWidth: 4, textAlign: 'center', textBaseline: 'middle' });
      pen.strokeRect(12, 12, 488, 168);
      Object.assign(pen, { fillStyle: '#ffd166', font: '700 58px system-ui, sans-serif' });
      pen.fillText(heading, 256, text ? 70 : 98, 456);
      Object.assign(pen, { fillStyle: '#fff', font: '500 38px system-ui, sans-serif' });
      pen.fillText(text, 256, 134, 456);
      this.texture.needsUpdate = true;
    },
  });
})();
