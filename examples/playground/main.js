import { addControls } from './controls.js';
import { giveKeysToScene } from './keys.js';
import { pageOf } from './markup.js';
import { showHelp, showProblem, watchForProblems } from './messages.js';
import { PlaygroundScene } from './playground-scene.js';
import { applyPreset, PRESETS } from './presets.js';

const STORAGE_KEY = 'singlehanded-playground';
const byId = (id) => document.getElementById(id);

const catalog = await (await fetch(new URL('../../dist/catalog.json', import.meta.url))).json();
giveKeysToScene(byId('stage'));
const scene = new PlaygroundScene(byId('markup').content.firstElementChild, catalog, byId('stage'));
watchForProblems(scene.el);
await scene.ready;

/** The preset that the settings match, or null once one has been changed. */
let preset = 'Default';

/** The tuning lasts as long as the tab, through Back and reloads. */
function restore() {
  try {
    ({ preset, state: scene.state } = JSON.parse(sessionStorage.getItem(STORAGE_KEY)));
  } catch {
    // Nothing has been saved, or storage is blocked.
  }
}

function showAndSave() {
  for (const button of byId('presets').children) button.ariaPressed = button.textContent === preset;
  byId('navigator').checked = scene.hasNavigator;
  byId('output').value = pageOf(scene);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ preset, state: scene.state }));
  } catch {
    // With storage blocked, the tuning lasts until the page is left.
  }
}

function onChange(setting) {
  if (scene.isOverridden(setting))
    showProblem(`Your own choice of ${setting.name}, under the gear in the scene, overrides this.`);
  preset = null;
  showAndSave();
}

async function copyPage() {
  try {
    await navigator.clipboard.writeText(byId('output').value);
    showHelp('Copied. Save it as `index.html`, beside `aframe-singlehanded.min.js`.');
  } catch {
    byId('output').closest('details').open = true;
    byId('output').select();
    showHelp('The browser would not copy it. The markup is selected, for you to copy.');
  }
}

restore();
const refreshControls = addControls(byId('controls'), scene, { onChange, onHelp: showHelp });
// A problem is about the last change, so it goes as the next one begins.
byId('controls').addEventListener('input', () => showProblem(''), true);

for (const name of Object.keys(PRESETS)) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
  button.addEventListener('click', () => {
    showProblem('');
    applyPreset(scene.settings, PRESETS[(preset = name)]);
    refreshControls();
    showAndSave();
  });
  byId('presets').append(button);
}

byId('navigator').addEventListener('change', ({ target }) => {
  scene.showNavigator(target.checked);
  showAndSave();
  if (target.checked) showHelp('Step aboard to take the helm.');
});
byId('fold').addEventListener('click', ({ target }) => {
  const isFolded = document.body.classList.toggle('folded');
  Object.assign(target, { textContent: isFolded ? 'Tune' : 'Sail', ariaExpanded: !isFolded });
  scene.el.resize();
});
byId('moor').addEventListener('click', () => scene.moor());
byId('copy').addEventListener('click', copyPage);
showAndSave();
