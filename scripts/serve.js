// Serves the examples, with a relay for the crew's: to this machine alone, or with --headset over HTTPS to the local network.
const { once } = require('node:events');
const http = require('node:http');
const https = require('node:https');
const net = require('node:net');
const os = require('node:os');
const { parseArgs } = require('node:util');
const { siteHandler } = require('./site/handler');
const { attachRelay, withRelayNotice } = require('./site/relay');

const EVERY_ADDRESS = '0.0.0.0';
const PORTS_TO_TRY = 20;
const LAST_PORT = 65535;

function readOptions() {
  const options = { headset: { type: 'boolean' }, host: { type: 'string' }, port: { type: 'string' } };
  const { headset, host, port = headset ? '8443' : '8080' } = parseArgs({ options }).values;
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT)
    throw new Error(`--port is "${port}". Use a number from 0 to ${LAST_PORT}.`);
  return { headset, host: host || (headset ? EVERY_ADDRESS : '127.0.0.1'), port: Number(port) };
}

/** The names by which a browser reaches a server that listens on `host`. */
function namesFor(host) {
  if (host !== EVERY_ADDRESS) return [host === '127.0.0.1' ? 'localhost' : host];
  const addresses = Object.values(os.networkInterfaces()).flat();
  const outward = addresses.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [...outward.map(({ address }) => address), 'localhost'];
}

/** Listens on the first free port from `first` up, or failing that on any. */
async function listen(server, host, first) {
  for (let port = first; port <= Math.min(first + PORTS_TO_TRY, LAST_PORT); port++) {
    try {
      return await once(server.listen(port, host), 'listening');
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
      console.log(`Port ${port} is in use.`);
    }
  }
  return once(server.listen(0, host), 'listening');
}

async function serve() {
  const { headset, host, port } = readOptions();
  const names = namesFor(host);
  const handler = withRelayNotice(siteHandler());
  const server = headset
    ? https.createServer(await require('./site/certificate').makeCertificate(names), handler)
    : http.createServer(handler);
  attachRelay(server);
  await listen(server, host, port);
  const urls = names.map(
    (name) => `  ${headset ? 'https' : 'http'}://${net.isIPv6(name) ? `[${name}]` : name}:${server.address().port}/`,
  );
  const advice = headset
    ? "Open one in the headset's browser, on the same network. It will warn that the certificate is self-signed: choose to proceed."
    : 'Add ?emulate to a page to try VR with no headset.';
  console.log(['The examples are at', ...urls, advice, 'Ctrl+C stops the server.'].join('\n'));
}

serve().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
