// Stands in for the web: gives each URL in a documentation sample a local file, or a small generated asset.
const fs = require('node:fs');
const path = require('node:path');
const { gltfOf } = require('../support/gltf');
const { AFRAME_BUILDS, BUNDLE, ROOT } = require('../support/builds');

const PACKAGE_URL =
  /(?:unpkg\.com|cdn\.jsdelivr\.net\/(?:npm|gh\/[^/]+)|node_modules)\/((?:@[^/]+\/)?[^/@]+)(?:@([^/]+))?(\/.*)?$/;
const PIXEL = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');

/** A level deck, 2 m by 4 m. The loader goes by content, so this serves for .glb too. */
const DECK = gltfOf([-1, 0, -2, -1, 0, 2, 1, 0, 2, -1, 0, -2, 1, 0, 2, 1, 0, -2]);

/** A tenth of a second of silence, as 16-bit mono at 8 kHz. */
function wav() {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const format = words(16, 0x10001, 8000, 16000, 0x100002);
  return Buffer.concat([
    Buffer.from('RIFF'),
    words(1636),
    Buffer.from('WAVEfmt '),
    format,
    Buffer.from('data'),
    words(1600),
    Buffer.alloc(1600),
  ]);
}

function packageFile(name, version = '', file) {
  const alias = `aframe-${version.slice(0, 3)}`;
  const installed = name === 'aframe' && fs.existsSync(path.join(ROOT, 'node_modules', alias)) ? alias : name;
  const folder =
    { 'aframe-singlehanded': '.', 'super-three': 'node_modules/three' }[name] ?? `node_modules/${installed}`;
  const manifest = path.join(ROOT, folder, 'package.json');
  if (!fs.existsSync(manifest)) return undefined;
  const { unpkg, main } = JSON.parse(fs.readFileSync(manifest, 'utf8'));
  return path.join(folder, file ?? unpkg ?? main);
}

function scriptFile({ host, pathname }) {
  const inPackage = PACKAGE_URL.exec(host + pathname);
  if (inPackage) return packageFile(...inPackage.slice(1));
  const name = path.posix.basename(pathname);
  if (/^aframe(-v[\d.]+)?(\.min)?\.js$/.test(name))
    return AFRAME_BUILDS[/(?:releases\/|-v)(\d\.\d)/.exec(pathname)?.[1] ?? '1.8'];
  const known = { 'aframe-extras.min.js': 'aframe-extras', 'super-hands.min.js': 'super-hands' }[name];
  if (known) return `node_modules/${known}/dist/${name}`;
  if (/^(aframe-singlehanded|networked)\./.test(name)) return path.posix.join(BUNDLE, '..', name);
  return [pathname, `examples${pathname}`].find((file) => fs.existsSync(path.join(ROOT, file)));
}

/** The answer to a request, in the form that Puppeteer takes. */
function answerFor(address) {
  const url = new URL(address);
  const found = (contentType, body) => ({ contentType, body, headers: { 'access-control-allow-origin': '*' } });
  if (url.pathname === '/favicon.ico') return { status: 204 };
  if (/\.(glb|gltf)$/.test(url.pathname)) return found('model/gltf+json', DECK);
  if (/\.(mp3|ogg|wav|m4a)$/.test(url.pathname)) return found('audio/wav', wav());
  if (/\.(png|jpe?g|webp|svg)$/.test(url.pathname)) return found('image/svg+xml', PIXEL);
  const file = path.join(ROOT, scriptFile(url) ?? '');
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return { status: 404 };
  return found(file.endsWith('.css') ? 'text/css' : 'text/javascript; charset=utf-8', fs.readFileSync(file));
}

module.exports = { answerFor };
