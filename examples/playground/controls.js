import { GUI, StringController } from '../../node_modules/lil-gui/dist/lil-gui.esm.min.js';
import { showProblem } from './messages.js';
import { sliderRange } from './slider-range.js';

/** The components that people come for. The rest follow in the catalog's order. */
const FIRST = ['boat-physics', 'sea-surface', 'boat-floating', 'one-handed-navigator'];

const asHex = (color) => `#${new AFRAME.THREE.Color(color).getHexString()}`;
const gist = (text) => text.toLowerCase().replace(/[\s,;]/g, '');

/** A setting as the `value` property that lil-gui binds to, in the type that picks the right control. */
function binding(setting, onChange) {
  const read = { number: Number, boolean: (text) => text === 'true', color: asHex }[setting.type] ?? String;
  return {
    get value() {
      return read(setting.value);
    },
    set value(value) {
      setting.set(value === read(setting.usual) ? setting.usual : value);
      onChange(setting);
    },
  };
}

function addSlider(folder, setting, bound) {
  const control = folder.add(bound, 'value', ...sliderRange(setting, Number(setting.value)));
  // The slider's ends are only suggestions, so they move to take in a typed number before lil-gui clamps it.
  control.domElement.addEventListener(
    'input',
    ({ target }) => fitSlider(control, setting, parseFloat(target.value) || 0),
    true,
  );
  return control;
}

function fitSlider(control, setting, value) {
  const [min, max] = sliderRange(setting, value);
  control.min(min).max(max);
}

/** Half-typed text would be unreadable, so it is applied when the field is left. */
function addText(folder, setting, onChange) {
  const control = folder.add({ value: setting.value }, 'value');
  return control.onFinishChange((text) => {
    // Markup has no way to write a semicolon inside a value.
    setting.set(text.replaceAll(';', ','));
    if (gist(text) !== gist(setting.value))
      showProblem(`${setting.name}: "${text}" was read as "${setting.value}". Use ${setting.allowed}.`);
    control.object.value = setting.value;
    control.updateDisplay();
    onChange(setting);
  });
}

function addControl(folder, setting, onChange) {
  const bound = binding(setting, onChange);
  if (setting.oneOf) return folder.add(bound, 'value', setting.oneOf);
  if (setting.type === 'number') return addSlider(folder, setting, bound);
  if (setting.type === 'color') return folder.addColor(bound, 'value');
  if (setting.type === 'boolean') return folder.add(bound, 'value');
  return addText(folder, setting, onChange);
}

/** Builds a folder of controls for each component. Returns a function that shows changes made elsewhere. */
export function addControls(container, { catalog, settings }, { onChange, onHelp }) {
  const gui = new GUI({ container, title: 'Attributes', closeFolders: true });
  const explain = (element, help) => {
    element.title = help.replaceAll('`', '');
    for (const type of ['pointerenter', 'focusin']) element.addEventListener(type, () => onHelp(help));
  };
  const rank = ({ name }) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
  const controls = new Map();
  for (const { name, summary } of [...catalog.components].sort((a, b) => rank(a) - rank(b))) {
    const folder = gui.addFolder(name);
    if (name === FIRST[0]) folder.open();
    explain(folder.domElement.firstChild, summary);
    for (const setting of settings.filter(({ component }) => component === name)) {
      const control = addControl(folder, setting, onChange);
      control.name(setting.unit ? `${setting.name} (${setting.unit.replace('degrees', '°')})` : setting.name);
      control.domElement.dataset.attribute = setting.id;
      explain(control.domElement, setting.type === 'array' ? `${setting.help} Use ${setting.allowed}.` : setting.help);
      controls.set(setting, control);
    }
  }

  return () => {
    for (const [setting, control] of controls) {
      if (setting.type === 'number') fitSlider(control, setting, Number(setting.value));
      if (control instanceof StringController) control.object.value = setting.value;
      control.updateDisplay();
    }
  };
}
