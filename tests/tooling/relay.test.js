const { once } = require('node:events');
const http = require('node:http');
const { io: connect } = require('socket.io-client');
const { attachRelay } = require('../../scripts/site/relay');

let relay, url, sockets;

beforeEach(async () => {
  const server = http.createServer();
  relay = attachRelay(server, { origins: ['http://127.0.0.1:2/harbour.html'] });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}`;
  sockets = [];
});

afterEach(() => {
  for (const socket of sockets) socket.disconnect();
  return relay.close();
});

const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

function call(extraHeaders) {
  sockets.push(connect(url, { forceNew: true, reconnection: false, transports: ['websocket'], extraHeaders }));
  return sockets.at(-1);
}

async function join(room) {
  const socket = call().emit('joinRoom', { room });
  await next(socket, 'occupantsChanged');
  return socket;
}

test('it passes messages within a room, under the name of their true sender, and outlives malformed ones', async () => {
  const [ada, bo, outsider] = [await join('one'), await join('one'), await join('two')];
  for (const event of ['joinRoom', 'send', 'broadcast']) outsider.emit(event, null).emit(event, 5);
  outsider.emit('send', { to: bo.id, type: 'outside' }).emit('broadcast', { type: 'outside' });
  const heard = Promise.race([next(bo, 'send'), next(bo, 'broadcast')]);
  outsider.emit('send', { to: outsider.id, type: 'echo' });
  await next(outsider, 'send');
  ada.emit('broadcast', { from: outsider.id, type: 'hello', data: [1] });
  expect(await heard).toEqual({ from: ada.id, type: 'hello', data: [1] });

  ada.disconnect();
  expect(Object.keys((await next(bo, 'occupantsChanged')).occupants)).toEqual([bo.id]);
});

test('it takes pages from its own origin, and refuses those of another', async () => {
  await next(call({ origin: url }), 'connect');
  const stranger = call({ origin: 'http://127.0.0.1:1' });
  await next(stranger, 'connect_error');
  expect(stranger.connected).toBe(false);
});

test('it takes pages from an origin that is listed, and lets only those read its answers', async () => {
  await next(call({ origin: 'http://127.0.0.1:2' }), 'connect');
  async function poll(origin) {
    const { status, headers } = await fetch(`${url}/socket.io/?EIO=4&transport=polling`, { headers: { origin } });
    return [status, headers.get('access-control-allow-origin')];
  }
  expect(await poll('http://127.0.0.1:2')).toEqual([200, 'http://127.0.0.1:2']);
  expect(await poll('http://127.0.0.1:1')).toEqual([403, null]);
});

test.each(['*', 'localhost:8080'])('it refuses %s as an origin, and says how to write one', (origin) => {
  expect(() => attachRelay(http.createServer(), { origins: [origin] })).toThrow('Write each in full');
});
