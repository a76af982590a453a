// Shows the way to the marker that the visitor has chosen, on the map or in their settings.
// Its entity is the beacon that stands over that marker.
AFRAME.registerComponent('guide', {
  schema: {
    /** What distances are measured from. */
    from: { type: 'selector' },
    /** Where the words go. It gets its own back once the visitor has been there. */
    panel: { type: 'selector' },
    /** A sign in front of the eyes, which repeats them for a few seconds in VR. */
    sign: { type: 'selector' },
    /** How near counts as there, in metres. */
    reach: { default: 6 },
  },

  init() {
    this.place = new THREE.Vector3();
    this.idleText = this.data.panel.textContent;
    // A screen reader says the first distance, and is spared the rest.
    this.way = Object.assign(document.createElement('span'), { ariaLive: 'off' });
    this.onChoose = ({ target }) => this.choose(target);
    this.el.sceneEl.addEventListener('map-marker-click', this.onChoose);
    this.choose(null);
  },

  remove() {
    this.el.sceneEl.removeEventListener('map-marker-click', this.onChoose);
  },

  choose(marker) {
    this.marker = marker;
    this.hasArrived = false;
    this.signSeconds = marker ? 6 : 0;
    this.el.object3D.visible = !!marker;
    if (!marker) return this.data.panel.replaceChildren(this.idleText);
    const { label } = marker.getAttribute('map-marker');
    this.data.panel.replaceChildren(`${label}\n`, this.way);
    this.data.sign?.setAttribute('sign', 'heading', label);
    document.querySelector('[boat-minimap]').setAttribute('boat-minimap', 'fullscreen', false);
  },

  tick(time, delta) {
    const { from, sign, reach } = this.data;
    if (sign) sign.object3D.visible = (this.signSeconds -= delta / 1000) > 0 && this.el.sceneEl.is('vr-mode');
    if (!this.marker) return;
    const goal = this.marker.object3D.getWorldPosition(this.el.object3D.position);
    const metres = from.object3D.getWorldPosition(this.place).distanceTo(goal);
    if (this.hasArrived && metres > reach * 2) return this.choose(null);
    this.hasArrived ||= metres < reach;
    const text = this.hasArrived ? 'You are there' : `${Math.round(metres)} m ${this.directionOf(goal)}`;
    if (text === this.way.textContent) return;
    this.way.textContent = text;
    sign?.setAttribute('sign', 'text', text);
  },

  directionOf(point) {
    const { x, z } = this.el.sceneEl.camera.worldToLocal(this.place.copy(point));
    if (Math.abs(z) > Math.abs(x) * 2) return z < 0 ? 'ahead' : 'behind you';
    return x < 0 ? 'to the left' : 'to the right';
  },
});
