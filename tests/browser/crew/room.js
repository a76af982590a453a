// Several pages in one room, over real sockets to the real relay on loopback. The test owns every page's clock and the
// relay's queue, and steps them together, so a delay is exact however busy the machine is.
const { once } = require('node:events');
const http = require('node:http');
const { attachRelay } = require('../../../scripts/site/relay');
const { AFRAME_BUILDS, BUNDLE } = require('../support/builds');

const SOCKET_IO = '/node_modules/socket.io-client/dist/socket.io.min.js';
const NAF_SCRIPT = '/node_modules/networked-aframe/dist/networked-aframe.min.js';
const NETWORKED = '/dist/networked.min.js';
const scriptsFor = (aframe = '1.8') => [AFRAME_BUILDS[aframe], SOCKET_IO, NAF_SCRIPT, BUNDLE, NETWORKED];

/** Runs in the page. The relay sends the time before each message, and is sent it before whatever the page says. */
function followRelay(start) {
  const { socket } = NAF.connection.adapter;
  let time = start;
  const moveTo = (next) => {
    clock.skip((next - time) * 1000);
    if (socket.connected) socket.emit('time', (time = next));
    else time = next;
  };
  // Once the relay has answered, each has handled all that the other sent before.
  const catchUp = () => socket.connected && socket.emitWithAck('catch-up').catch(() => {});
  socket.off('time').on('time', moveTo);
  window.stepTo = async (next, hasMail, hasFrame, sample) => {
    if (hasMail) await catchUp();
    moveTo(next);
    if (hasFrame) clock.frame(0);
    const result = sample?.();
    await catchUp();
    return result;
  };
  return catchUp();
}

function randomFrom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** `open` is the browser's. `delay` and `jitter`, to either side of it, are in seconds from page to page. */
async function startRoom(open, { delay = 0.1, jitter = 0.03, fps = 30 } = {}) {
  const random = randomFrom(7);
  const queues = new Map();
  const server = http.createServer();
  const room = { pages: [], now: 0, fps };
  let sentAt;

  const io = attachRelay(server, {
    carry(socket, deliver) {
      if (!queues.has(socket.id)) queues.set(socket.id, []);
      queues.get(socket.id).push({ due: (sentAt ?? room.now) + delay + jitter * (2 * random() - 1), deliver });
    },
    // The pages come from the tests' other server, and real time means nothing here.
    cors: { origin: /^http:\/\/127\.0\.0\.1:\d+$/ },
    allowRequest: undefined,
    pingInterval: 3_600_000,
    pingTimeout: 3_600_000,
  });
  io.on('connection', (socket) => {
    socket.on('catch-up', (answer) => answer());
    socket.on('time', (time) => (socket.data.time = time));
    for (const event of ['send', 'broadcast'])
      socket.prependListener(event, () => (sentAt = socket.data.time)).on(event, () => (sentAt = undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  room.io = io;
  room.url = `http://127.0.0.1:${server.address().port}`;

  /** Waits for a page's socket, without moving any clock. */
  room.admit = async (page) => {
    await page.until(() => NAF.connection.adapter?.socket?.io.engine?.transport.name === 'websocket');
    await page.until(() => NAF.connection.adapter.socket.connected);
    await page.evaluate(followRelay, room.now);
    page.id = await page.evaluate(() => NAF.connection.adapter.socket.id);
    if (!room.pages.includes(page)) room.pages.push(page);
    return page;
  };

  room.connect = async (page) => {
    // A tab is used again by later tests.
    page.isHidden = page.isStalled = false;
    const options = { adapter: 'socketio', room: 'test', serverURL: room.url };
    await page.evaluate((given) => {
      scene.setAttribute('networked-scene', { ...given, connectOnLoad: false });
      scene.emit('connect');
    }, options);
    return room.admit(page);
  };

  /** Opens a page, runs it alone for `age` seconds, and connects it. */
  room.join = async (markup, { age = 0, aframe, ...options } = {}) => {
    const page = await open(markup, { scripts: scriptsFor(aframe), renders: false, ...options });
    await page.evaluate(() => scene.setAttribute('networked-scene', 'connectOnLoad: false'));
    await page.run(age, 10);
    return room.connect(page);
  };

  /** Closes a page's socket as closing its tab would, and stops its clock. */
  room.leave = async (page) => {
    room.pages.splice(room.pages.indexOf(page), 1);
    const gone = once(io.sockets.sockets.get(page.id), 'disconnect');
    await page.evaluate(() => void NAF.connection.adapter.socket.disconnect());
    await gone;
  };

  /** A hidden page's clock runs, and it hears messages, but it has no frames. */
  room.hide = (page, isHidden = true) => {
    page.isHidden = isHidden;
    return page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  };

  /** A socket keeps its order, so a message that is late holds up those behind it. `page.isStalled` holds them all. */
  function deliver(page, from) {
    const queue = (!page.isStalled && queues.get(page.id)) || [];
    let time;
    while (queue[0]?.due <= room.now) {
      time = Math.max(time ?? from, queue[0].due);
      io.sockets.sockets.get(page.id)?.emit('time', time);
      queue.shift().deliver();
    }
    return time !== undefined;
  }

  /** Runs every page for a time. `sample` runs in each after each frame, and the results come back by page and frame. */
  room.run = async (seconds, sample, rate = room.fps) => {
    const samples = room.pages.map(() => []);
    for (let frame = 0; frame < Math.round(seconds * rate); frame++) {
      const from = room.now;
      room.now += 1 / rate;
      const step = (page) => page.evaluate(`stepTo(${room.now}, ${deliver(page, from)}, ${!page.isHidden}, ${sample})`);
      (await Promise.all(room.pages.map(step))).forEach((result, at) => samples[at].push(result));
    }
    return samples;
  };

  /** The same in few frames, for while nothing is measured. */
  room.wait = (seconds) => room.run(seconds, undefined, 10);

  room.each = (read, ...values) => Promise.all(room.pages.map((page) => page.evaluate(read, ...values)));

  room.close = async () => {
    // A page that has lost its relay would keep on calling, and complaining.
    await room.each(() => void NAF.connection.adapter?.socket?.disconnect()).catch(() => {});
    server.closeAllConnections();
    await io.close();
  };
  return room;
}

module.exports = { NAF_SCRIPT, NETWORKED, SOCKET_IO, scriptsFor, startRoom };
