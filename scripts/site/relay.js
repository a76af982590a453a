// A relay for networked-aframe's socketio adapter. It joins a server that someone else binds, and opens no port itself.
const { Server } = require('socket.io');

const MOST_IN_A_ROOM = 50;
const LONGEST_ROOM_NAME = 100;
/** The example asks for this file, which on a static host says that there is no relay. */
const NOTICE = '/crew/relay.json';

/** A page on another site could otherwise reach a relay on the visitor's own machine. */
function isSameOrigin({ headers: { origin, host } }) {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

function readOrigin(address) {
  if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new TypeError(`attachRelay: origins has "${address}". Write each in full, such as "http://localhost:8080".`);
}

/**
 * `origins` lists the sites whose pages may connect besides the relay's own, such as 'https://example.com'.
 * `carry(socket, deliver)` is given each message on its way to a socket, and may hold it back, as the tests do.
 * The other options are socket.io's.
 */
function attachRelay(server, { origins = [], carry = (_socket, deliver) => deliver(), ...options } = {}) {
  const allowed = [origins].flat().map(readOrigin);
  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: 100_000,
    // A page that has gone without a word is missed within 15 seconds.
    pingInterval: 5000,
    pingTimeout: 10_000,
    cors: { origin: allowed },
    allowRequest: (request, answer) => answer(null, isSameOrigin(request) || allowed.includes(request.headers.origin)),
    ...options,
  });
  /** For each room, the time at which each of its sockets joined. */
  const rooms = new Map();
  let lastJoin = 0;

  function tellOfOccupants(room) {
    const occupants = Object.fromEntries([...room].map(([socket, joinedTime]) => [socket.id, joinedTime]));
    for (const socket of room.keys()) carry(socket, () => socket.emit('occupantsChanged', { occupants }));
  }

  io.on('connection', (socket) => {
    let name, room;

    socket.on('joinRoom', (request) => {
      if (room || typeof request?.room !== 'string' || request.room.length > LONGEST_ROOM_NAME) return;
      if (rooms.get(request.room)?.size >= MOST_IN_A_ROOM) return void socket.disconnect(true);
      name = request.room;
      room = rooms.get(name) ?? new Map();
      const joinedTime = (lastJoin = Math.max(Date.now(), lastJoin + 1));
      rooms.set(name, room.set(socket, joinedTime));
      carry(socket, () => socket.emit('connectSuccess', { joinedTime }));
      tellOfOccupants(room);
    });

    for (const event of ['send', 'broadcast']) {
      socket.on(event, (packet) => {
        if (!room || typeof packet?.type !== 'string') return;
        // The sender is who the socket says, whatever the packet does.
        const passed = { from: socket.id, type: packet.type, data: packet.data };
        for (const other of room.keys()) {
          const isFor = event === 'send' ? other.id === packet.to : other !== socket;
          if (isFor) carry(other, () => other.emit(event, passed));
        }
      });
    }

    socket.on('disconnect', () => {
      if (!room?.delete(socket)) return;
      if (room.size) tellOfOccupants(room);
      else rooms.delete(name);
    });
  });
  return io;
}

/** Makes a handler of the site tell the example that there is a relay. */
function withRelayNotice(handler) {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-cache' };
  return (request, response) =>
    request.url === NOTICE ? response.writeHead(200, headers).end('{ "hasRelay": true }') : handler(request, response);
}

module.exports = { attachRelay, withRelayNotice };
