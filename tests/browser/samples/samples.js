// Finds the HTML samples in the documentation, and makes a page of each.
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../support/builds');

const LEADING_SCRIPTS = /^(?:\s*(?:<script\b[^]*?<\/script>|<!--[^]*?-->))*/;
const LOADS_AFRAME =
  /<script[^>]* src="[^"]*\baframe(@[^"/]*|(-master|-v[\d.]+)?(\.min)?\.js)"|import (\w+ from )?['"]aframe['"]/;
const LOADS_BUNDLE = /<script[^>]* src="[^"]*aframe-singlehanded|(import|from) ['"][^'"]*aframe-singlehanded/;

/** A page's samples in one language, each with the file and line that it starts at. */
function samplesIn(file, language = 'html') {
  const text = fs.readFileSync(path.join(ROOT, file), 'utf8');
  const fences = text.matchAll(new RegExp(`^ *\`{3}${language}\\b.*\\n([^]*?)^ *\`{3}`, 'gm'));
  return [...fences].map((match) => [`${file}:${text.slice(0, match.index).split('\n').length}`, match[1]]);
}

function findSamples() {
  const manual = fs.readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...manual.map((name) => `docs/${name}`)].flatMap((file) => samplesIn(file));
}

/** A whole page stays as it is. A fragment gets whichever of A-Frame, the bundle and a scene it lacks. None has a relay. */
function pageFor(written) {
  const sample = written.replace('networked-scene="', '$&connectOnLoad: false; ');
  if (/<!doctype|<html/i.test(sample)) return sample;
  const [scripts] = LEADING_SCRIPTS.exec(sample);
  const rest = sample.slice(scripts.length);
  const aframe = LOADS_AFRAME.test(sample) ? '' : '<script src="aframe.min.js"></script>';
  const bundle = LOADS_BUNDLE.test(sample) ? '' : '<script src="aframe-singlehanded.min.js"></script>';
  const head = aframe ? aframe + bundle + scripts : scripts + bundle;
  return `<!doctype html><html><head>${head}</head><body>${rest.includes('<a-scene') ? rest : `<a-scene>${rest}</a-scene>`}</body></html>`;
}

module.exports = { findSamples, pageFor, samplesIn };
