// Hundreds of entities in a few draw calls.
(() => {
  const UNSEEN = new THREE.MeshBasicMaterial({ visible: false });

  /** Hides an entity's mesh, and draws it at each entity that is an `instance-of` it. It belongs at the scene's origin. */
  AFRAME.registerComponent('instances', {
    // So that a buoy is drawn where this frame's waves have put it.
    after: ['boat-floating'],

    init() {
      this.copies = [];
    },

    tick() {
      const { copies, el } = this;
      const shape = el.getObject3D('mesh');
      shape.visible = false;
      if (copies.length !== this.drawn?.count) {
        this.drawn?.dispose();
        this.drawn = new THREE.InstancedMesh(shape.geometry, shape.material, copies.length);
        this.drawn.frustumCulled = false;
        el.setObject3D('instances', this.drawn);
      }
      copies.forEach((copy, index) => {
        copy.updateWorldMatrix(false, false);
        this.drawn.setMatrixAt(index, copy.matrixWorld);
      });
      this.drawn.instanceMatrix.needsUpdate = true;
    },
  });

  /** The entity gets a mesh that is never drawn, which the library still measures, bumps into and highlights. */
  AFRAME.registerComponent('instance-of', {
    schema: { type: 'selector' },

    init() {
      this.el.setObject3D('mesh', new THREE.Mesh(this.data.getObject3D('mesh').geometry, UNSEEN));
      this.data.components.instances.copies.push(this.el.object3D);
    },

    remove() {
      const { copies } = this.data.components.instances;
      copies.splice(copies.indexOf(this.el.object3D), 1);
      this.el.removeObject3D('mesh');
    },
  });
})();
