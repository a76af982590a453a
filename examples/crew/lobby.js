/* global showStatus */
// Gives the visitor a name, a colour and a spot on the dock, connects if there is a relay, and says what to do next.
// ?name=Ada and ?room=friends in the address choose those two.
(() => {
  const CREW = {
    Puffin: '#f28f3b',
    Otter: '#3aa7a3',
    Marlin: '#4f7fd9',
    Coral: '#ec6b7d',
    Kelp: '#6bab4a',
    Urchin: '#9a6fd0',
    Sandy: '#e8bf3f',
    Lobster: '#d9483b',
  };
  const asked = new URLSearchParams(location.search);
  const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

  AFRAME.registerComponent('lobby', {
    schema: { boat: { type: 'selector' } },
    dependencies: ['shared-visitor'],

    async init() {
      const { el } = this;
      const name = asked.get('name') ?? anyOf(Object.keys(CREW));
      this.dress(name);
      // Nobody wants to arrive inside someone else.
      el.object3D.position.x += 1.6 * (Math.random() - 0.5);
      el.object3D.position.z += 3 * Math.random();
      el.addEventListener('crew-join', () => asked.has('name') || this.avoidNamesake());
      this.tick = AFRAME.utils.throttleTick(this.tick, 200, this);

      const notice = await fetch('crew/relay.json').then(
        (response) => response.json(),
        () => ({}),
      );
      this.hasRelay = !!notice.hasRelay;
      if (!this.hasRelay) return;
      const scene = el.sceneEl;
      if (!scene.hasLoaded) await new Promise((resolve) => scene.addEventListener('loaded', resolve));
      if (asked.has('room')) scene.setAttribute('networked-scene', 'room', asked.get('room'));
      scene.emit('connect');
    },

    dress(name) {
      const color = Object.hasOwn(CREW, name) ? CREW[name] : anyOf(Object.values(CREW));
      this.el.setAttribute('shared-visitor', { name, color });
    },

    /** Of two who have drawn one name, one draws again. */
    avoidNamesake() {
      const { others, data } = this.el.components['shared-visitor'];
      const free = Object.keys(CREW).filter((name) => !others.some((other) => other.name === name));
      if (free.length && others.some(({ id, name }) => name === data.name && id < NAF.clientId))
        this.dress(anyOf(free));
    },

    tick() {
      const { status, others, data } = this.el.components['shared-visitor'];
      const { helm, mode } = this.el.components['one-handed-navigator'];
      const { isTaken, helmsman } = this.data.boat.components['shared-boat'];
      const company = `${data.name} and ${others.length === 1 ? others[0].name : `${others.length} others`}`;
      if (this.hasRelay === false) showStatus('No relay: just you', 'npm start has one');
      else if (status === 'lost') showStatus('Connection lost', 'You can carry on');
      else if (status !== 'joined') showStatus('Joining…', 'Walk to the red boat');
      else if (!others.length) showStatus(`You are ${data.name}`, 'Open a second window');
      else if (isTaken)
        showStatus(company, `${others.find(({ id }) => id === helmsman)?.name ?? 'Someone'} has the helm`);
      else if (mode === 'helm') showStatus(company, 'Sail to the lighthouse');
      else showStatus(company, helm ? 'Change mode to Helm' : 'Walk to the red boat');
    },
  });
})();
