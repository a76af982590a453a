// Loading, bad messages and removal. tests/long/crew.test.js has the voyages.
const { NAF_SCRIPT, NETWORKED, SOCKET_IO, scriptsFor, startRoom } = require('./crew/room');
const { BOAT, DOCK, SEA, apart, board, boatPose, notice, setMode, visitor } = require('./crew/scenes');
const { AFRAME_BUILDS, BUNDLE, open } = require('./support/browser');
const { choose, openPage } = require('./support/settings');

const AFRAME = AFRAME_BUILDS['1.8'];
const harbour = (name) => SEA + DOCK + BOAT + visitor(name);

describe('loading', () => {
  test.each([
    ['with no script', [AFRAME, NAF_SCRIPT, BUNDLE], /shared-sea: its script is not loaded.*networked\.min\.js/],
    ['with no networked-aframe', [AFRAME, BUNDLE, NETWORKED], /found no networked-aframe/],
    ['before the library', [AFRAME, NAF_SCRIPT, NETWORKED, BUNDLE], /loaded before the library/],
    ['before A-Frame', [NETWORKED, AFRAME, NAF_SCRIPT, BUNDLE], /loaded before A-Frame/],
    ['twice', [...scriptsFor(), NETWORKED], /loaded twice/],
  ])('%s there is one message, and the boat sails', async (_, scripts, message) => {
    const page = await open(SEA + BOAT, { scripts });
    await page.hold('w', 2, 20);
    expect(await page.evaluate(() => worldPosition('#boat').z)).toBeLessThan(-10);
    expect(page.takeMessages()).toEqual([expect.stringMatching(message)]);
  });

  test('after a smaller script there is one message', async () => {
    const page = await open(SEA, { scripts: [AFRAME, NAF_SCRIPT, '/dist/sea.min.js', NETWORKED] });
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    expect(page.takeMessages()).toEqual([expect.stringContaining('needs the full library')]);
  });

  test('with no networked-scene there is one message', async () => {
    const page = await open(harbour('Ada'), { scripts: scriptsFor(), renders: false });
    await page.run(7, 10);
    expect(page.takeMessages()).toEqual([expect.stringContaining('the scene has no networked-scene')]);
  });

  test('with no socket.io the author is warned, and the visitor is told', async () => {
    const page = await open(harbour('Ada'), { scripts: [AFRAME, NAF_SCRIPT, BUNDLE, NETWORKED], renders: false });
    await page.evaluate(() => scene.setAttribute('networked-scene', 'adapter: socketio'));
    await page.run(9, 10);
    expect(page.takeMessages()).toEqual(['io is not defined', 'socket.io is not loaded'].map(expect.stringContaining));
    expect(await page.evaluate(notice)).toContain('No connection to the others');
  });

  test('a second shared-visitor gets one message', async () => {
    const page = await open(`${harbour('Ada')}<a-entity shared-visitor></a-entity>`, { scripts: scriptsFor() });
    expect(page.takeMessages()).toEqual([expect.stringContaining('the scene has one already')]);
  });

  test('with no connection, a boat goes exactly where it would unshared', async () => {
    const ends = [];
    for (const markup of [SEA + BOAT, (SEA + BOAT).replace(/ shared-\w+/g, '')]) {
      const page = await open(markup, { scripts: scriptsFor() });
      await page.hold(['w', 'd'], 2, 20);
      ends.push(await page.evaluate(() => ({ ...worldPosition('#boat') })));
    }
    expect(ends[0].x).toBeGreaterThan(5);
    expect(ends[0]).toEqual(ends[1]);
  });
});

describe('two in a room', () => {
  let room;
  beforeEach(async () => (room = await startRoom(open, { fps: 10 })));
  afterEach(() => room.close());

  async function pair(markupFor = harbour, secondOptions) {
    await room.join(markupFor('Ada'));
    await room.join(markupFor('Bo'), secondOptions);
    await room.run(4);
    expect((await room.each(boatPose)).map(({ isMine }) => isMine)).toEqual([true, false]);
    return room.pages;
  }
  const say = (page, type, data) =>
    page.evaluate((...values) => NAF.connection.broadcastData(...values), type, data).then(() => room.run(0.4));

  test.each([
    ['A-Frame 1.6', { aframe: '1.6' }],
    // The two sides of the seam need not have been minified together.
    ['the readable library', { scripts: [AFRAME, SOCKET_IO, NAF_SCRIPT, '/dist/aframe-singlehanded.js', NETWORKED] }],
  ])('with %s, a passenger is carried, and either of them sounds the horn for both', async (_, options) => {
    const [ada, bo] = await pair(harbour, options);
    await room.each(() => record('boat-horn-start', 'boat-horn-end', 'boat-helmsman'));
    await board(ada, 0, 0.2);
    await board(bo, 0.4, 1.1);
    await room.run(0.2);
    await setMode(ada, 'helm');
    await room.run(0.2);
    await ada.keyboard.down('w');
    await room.run(3);
    expect(await bo.evaluate(() => head().z)).toBeLessThan(-12);
    expect(await bo.evaluate(() => record.log.splice(0))).toEqual([
      { type: 'boat-helmsman', on: 'boat', id: ada.id, name: 'Ada', isMine: false },
    ]);

    const heard = async () => (await room.run(0.5), bo.evaluate(() => record.log.splice(0).map(({ type }) => type)));
    await ada.keyboard.down('h');
    expect(await heard()).toEqual(['boat-horn-start']);
    await bo.evaluate(() => component('boat-horn').press());
    await ada.keyboard.up('h');
    expect(await heard()).toEqual([]);
    await bo.evaluate(() => component('boat-horn').release());
    expect(await heard()).toEqual(['boat-horn-end']);
    const own = await ada.evaluate(() => record.log.map(({ type }) => type));
    expect(own.at(-1)).toBe('boat-horn-end');
  });

  test('malformed messages get one warning, values are clamped, and a name is only text', async () => {
    const [ada, bo] = await pair();
    const start = await ada.evaluate(boatPose);
    for (const data of [null, 'text', [[]], [['pose', '', 1, 'boat', 'x']], [['sea', 'sea', {}]]])
      await say(bo, 'singlehanded', data);
    expect(ada.takeMessages()).toEqual([expect.stringContaining('a malformed message from another page was ignored')]);

    // Only its owner can move a boat, and nobody can delete it or keep it for ever.
    await say(bo, 'singlehanded', [['boat', 'boat', 0, 500, 500, 0, 0, 0, 0, 0, 0, 4, 0, -1, 0]]);
    const networkId = 'singlehanded-boat%20boat';
    await say(bo, 'u', { networkId, owner: bo.id, lastOwnerTime: 1e300, persistent: true, components: {} });
    await say(bo, 'r', { networkId });
    await room.run(3);
    expect(ada.takeMessages()).toEqual([expect.stringContaining('Removing networked entity')]);
    const poses = await room.each(boatPose);
    expect(poses.map((pose) => apart(pose, start))).toEqual([0, expect.closeTo(0, 2)]);
    expect(poses.filter(({ isMine }) => isMine)).toHaveLength(1);

    await say(ada, 'singlehanded', [['sea', 'sea', 1e9, -5, 0, 7, 0, 0, 0, 1]]);
    const weather = await bo.evaluate(() => $('#sea').getAttribute('sea-surface'));
    expect(weather).toMatchObject({ waveHeight: 100, waveLength: 0.5, choppiness: 1 });

    await bo.evaluate(() => $('#me').setAttribute('shared-visitor', 'name', '<img src=x> and a long tail'));
    await room.run(0.5);
    await room.leave(bo);
    const [notices] = await room.run(5, notice);
    expect(notices).toContain('<img src=x> and a long… has left');
    expect(await ada.$('img')).toBeNull();
  });

  test('a still sea is its chooser’s alone, and their "Back to start" leaves a boat that others are on', async () => {
    const stillFor = (name) => harbour(name).replace('shared-visitor', 'navigator-settings shared-visitor');
    const [ada, bo] = await pair(stillFor);
    await openPage(ada, 'Accessibility options', 'Calm and breaks');
    await choose(ada, 'Still sea', 'On');
    await ada.keyboard.press('Escape');
    await board(ada, 0, 0.2);
    await board(bo, 0.4, 1.1);
    await room.run(0.2);
    await setMode(ada, 'helm');
    await room.run(0.2);
    await ada.keyboard.down('w');
    await room.run(4);
    await ada.keyboard.up('w');
    const swell = (await room.run(1, () => Math.abs(component('sea-surface', '#sea').heightAt(0, 0)))).map((heights) =>
      Math.max(...heights),
    );
    expect([swell[0] < 0.005, swell[1] > 0.03]).toEqual([true, true]);
    await ada.evaluate(() => component('one-handed-navigator').backToStart());
    await room.run(0.5);
    for (const { z } of await room.each(boatPose)) expect(z).toBeLessThan(-20);
  });

  test('a template is shown in place of the figure, and removal undoes everything', async () => {
    const template = '<template id="fox"><a-sphere class="head tint" radius="0.2"></a-sphere></template>';
    const [ada, bo] = await pair((name) => harbour(name) + template);
    await bo.evaluate(() => $('#me').setAttribute('shared-visitor', { color: 'red' }));
    await ada.evaluate(() => $('#me').setAttribute('shared-visitor', { avatar: '#fox' }));
    await room.run(0.6);
    const head = await ada.$eval('.crew-avatar .head', (el) => [
      el.object3D.position.y,
      el.getAttribute('material').color,
    ]);
    expect(head).toEqual([1.6, '#ff0000']);

    await ada.evaluate(() => {
      $('#me').removeAttribute('shared-visitor');
      $('#boat').setAttribute('shared-boat', 'enabled', false);
      $('#sea').removeAttribute('shared-sea');
    });
    await room.run(1.5);
    const left = () => ({
      nodes: document.querySelectorAll('.crew-avatar, [networked], head template').length,
      entities: Object.keys(NAF.entities.entities),
      isListening: 'singlehanded' in NAF.connection.dataChannelSubs,
    });
    expect(await ada.evaluate(left)).toEqual({ nodes: 0, entities: [], isListening: false });
    expect(await bo.evaluate(() => component('shared-visitor').others)).toEqual([]);
    expect((await bo.evaluate(boatPose)).isMine).toBe(true);

    await ada.evaluate(() => $('#boat').setAttribute('shared-boat', 'enabled', true));
    await room.run(3);
    expect((await room.each(boatPose)).map(({ isMine }) => isMine)).toEqual([false, true]);
  });

  test('a visitor in an emulated headset is seen at their own height, facing as they do', async () => {
    const [ada, bo] = await pair(harbour, { headset: true });
    await bo.enterVR();
    await bo.evaluate(() => {
      xr.position.y = 1.2;
      turnTo(xr, 0, 90);
    });
    await room.run(1);
    const seen = await ada.$eval('.crew-avatar', ({ object3D }) => ({
      yaw: object3D.rotation.y,
      top: new THREE.Box3().setFromObject(object3D.children.find(({ isGroup }) => isGroup)).max.y,
    }));
    expect(seen).toEqual({ yaw: expect.closeTo(Math.PI / 2, 1), top: expect.closeTo(0.55 + 1.2 + 0.17, 1) });
  });

  test('a newcomer is told who is here', async () => {
    await room.join(harbour('Ada'));
    await room.run(1);
    await room.join(harbour('Bo'));
    const [first, second] = await room.run(3, notice);
    expect(second).toContain('Already here: Ada');
    expect([...new Set(first)]).toEqual(['', 'Bo has joined']);
  });

  test.each([
    ['in a navigator', 'one-handed-navigator'],
    ['in a plain rig', ''],
  ])('shared-visitor on a camera %s is seen standing on the floor', async (_, rig) => {
    const onCamera = `<a-entity position="0 0.55 -2" ${rig}><a-camera shared-visitor></a-camera></a-entity>`;
    const [ada] = await pair((name) => (name === 'Bo' ? SEA + DOCK + BOAT + onCamera : harbour(name)));
    const seen = await ada.$eval('.crew-avatar', ({ object3D }) => [object3D.position.y, object3D.scale.y]);
    expect(seen).toEqual([expect.closeTo(0.55, 2), expect.closeTo(1, 2)]);
  });

  test('a name tag is over 3 degrees high at 5 m, and a wide name ends in an ellipsis', async () => {
    const [ada, bo] = await pair((name) => SEA + DOCK + BOAT + visitor(name, `0 0.55 ${name === 'Bo' ? -3 : 2}`));
    await ada.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      const { fillText } = prototype;
      window.painted = [];
      prototype.fillText = function (...values) {
        window.painted.push(values[0]);
        fillText.apply(this, values);
      };
    });
    await bo.evaluate(() => $('#me').setAttribute('shared-visitor', 'name', 'W'.repeat(20)));
    await room.run(0.5);
    expect(await ada.evaluate(() => window.painted)).toContainEqual(expect.stringMatching(/^W{6,19}…$/));
    const height = await ada.$eval('.crew-avatar', (el) => el.object3D.getObjectByProperty('isSprite', true).scale.y);
    expect(height).toBeGreaterThan(5 * Math.tan(Math.PI / 60));
  });

  test('someone who waits in Helm goes on seeing who has it, and is told again when they push', async () => {
    const [ada, bo] = await pair();
    for (const [at, page] of [ada, bo].entries()) {
      await board(page, 0.4 * at, 0.2 + at);
      await room.run(0.2);
      await setMode(page, 'helm');
      await room.run(0.5);
    }
    const readout = () => bo.$eval('.sh-readout', (el) => el.textContent);
    await room.run(12);
    expect([await bo.evaluate(notice), await readout()]).toEqual(['', 'Ada has the helm']);
    await bo.keyboard.down('w');
    await room.run(1);
    expect([await bo.evaluate(notice), await readout()]).toEqual(['Ada has the helm', 'Ada has the helm']);
    await setMode(ada, 'rotation');
    await room.run(1.5);
    expect(await readout()).toContain('Throttle 100%');
  });

  test('the boat outlasts networked-scene', async () => {
    const [, bo] = await pair();
    await bo.evaluate(() => scene.removeAttribute('networked-scene'));
    await room.run(0.3);
    expect(await bo.evaluate(() => component('shared-visitor').status)).toBe('alone');
    expect((await bo.evaluate(boatPose)).isMine).toBe(true);
  });
});
