const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** An element's HTML attributes, with only the settings that differ from what it would have anyway. */
function attributesOf(el, scene) {
  // With no navigator, the rig only holds the camera.
  const isLeftOut = el === scene.rig && !scene.hasNavigator;
  const own = scene.settings.filter(({ host }) => host === el);
  const isOurs = (name) => own.some(({ component }) => component === name);
  const written = new Map([...el.attributes].map(({ name, value }) => [name, isOurs(name) ? '' : value]));
  const { mappings } = scene.primitiveOf(el);
  for (const { component, name, value } of own.filter((setting) => setting.value !== setting.usual)) {
    const mapping = Object.keys(mappings).find((key) => mappings[key] === `${component}.${name}`);
    if (mapping) written.set(mapping, value);
    else written.set(component, [written.get(component), `${name}: ${value}`].filter(Boolean).join('; '));
  }
  return [...written]
    .filter(([name]) => !(isLeftOut && isOurs(name)))
    .map(([name, value]) => (value ? `${name}=${quoted(value)}` : name));
}

/** The shortest markup that gives an element as it is now set. */
function markupOf(scene, el, indent) {
  const attributes = attributesOf(el, scene);
  const gap = attributes.join(' ').length > 140 ? `\n${indent}    ` : ' ';
  const children = [...el.children].map((child) => `\n${markupOf(scene, child, `${indent}  `)}`).join('');
  return `${indent}<${[el.localName, ...attributes].join(gap)}>${children && `${children}\n${indent}`}</${el.localName}>`;
}

/** A whole page that shows the scene, to be saved beside the library's script. */
export const pageOf = (scene) => `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script src="https://aframe.io/releases/${AFRAME.version}/aframe.min.js"></script>
<script src="aframe-singlehanded.min.js"></script>
${markupOf(scene, scene.markup, '')}
`;
