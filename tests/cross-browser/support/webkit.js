// WebKitGTK, through the W3C WebDriver protocol.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { ENVIRONMENT, findMiniBrowser, findProgram } = require('./system');

const HOST = '127.0.0.1';

async function freePort() {
  const server = net.createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver() {
  const port = await freePort();
  const options = { env: ENVIRONMENT, stdio: 'ignore', detached: true };
  const driver = spawn(findProgram('WebKitWebDriver'), [`--host=${HOST}`, `--port=${port}`], options);
  // Its whole group, so that the browser goes too.
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://${HOST}:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  while (!(await send('GET', '/status').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver exited with ${driver.exitCode}.`);
    await sleep(100);
  }
  return { send, stop };
}

/** WebKit with a mouse, as its driver makes no touches. Hold one key at a time: it loses the release of a second. */
async function startWebKit() {
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options, timeouts: { script: 300_000 } } };
  const driver = await startDriver();
  const { sessionId } = await driver.send('POST', '/session', { capabilities }).catch((error) => {
    driver.stop();
    throw error;
  });
  const send = (method, path, body) => driver.send(method, `/session/${sessionId}${path}`, body);
  const act = (type, ...actions) => send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y });
  return {
    hasTouch: false,
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (run, ...args) => send('POST', '/execute/sync', { script: `return (${run})(...arguments)`, args }),
    keyDown: (value) => act('key', { type: 'keyDown', value }),
    keyUp: (value) => act('key', { type: 'keyUp', value }),
    pointerDown: (x, y) => act('pointer', moveTo(x, y), { type: 'pointerDown', button: 0 }),
    pointerMove: (x, y) => act('pointer', moveTo(x, y)),
    pointerUp: () => act('pointer', { type: 'pointerUp', button: 0 }),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(driver.stop),
  };
}

module.exports = { startWebKit };
