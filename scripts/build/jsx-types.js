// Opt-in types for JSX and Vue templates: dist/jsx/ has what they share, and a file for each framework.
const { name: PACKAGE } = require('../../package.json');
const { mappedAttribute } = require('../catalog/catalog');

/** A-Frame's tags that are entities. A browser test holds this to the list that A-Frame has. */
const AFRAME_TAGS = `box camera circle cone cursor curvedimage cylinder dodecahedron entity gltf-model icosahedron image
  light link obj-model octahedron plane ring scene sky sound sphere tetrahedron text torus torus-knot triangle video
  videosphere`
  .split(/\s+/)
  .map((name) => `a-${name}`);
/** These take no components. */
const ASSET_TAGS = ['a-assets', 'a-asset-item', 'a-cubemap'];

const member = (name, type, help) => `  /** ${help} */\n  '${name}'?: ${type};`;

/** React drops an attribute that is false and empties one that is true, so a boolean is given as text. */
function valueType({ type, oneOf } = {}) {
  const words = type === 'boolean' ? ['true', 'false'] : oneOf;
  if (words) return words.map((word) => `'${word}'`).join(' | ');
  return type === 'number' ? 'number | string' : 'string';
}

function sharedTypes(catalog) {
  const mappingsOf = ({ mappings }) =>
    Object.entries(mappings).map(([mapping, target]) => {
      const attribute = mappedAttribute(catalog, target);
      return member(mapping, valueType(attribute), attribute?.help ?? `Sets ${target}.`).replace(/^/gm, '  ');
    });
  return [
    `import type { Events } from '../${PACKAGE}.js';`,
    '',
    'export interface ComponentAttributes {',
    ...catalog.components.map(({ name, summary }) => member(name, 'string | boolean', summary)),
    '}',
    '',
    'export type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };',
    '',
    "/** A-Frame's own components, and those of other libraries. */",
    'export type OtherAttributes = { [name: string]: unknown };',
    '',
    "/** Each tag's own attributes. */",
    'export interface Tags {',
    ...catalog.primitives.flatMap((tag) => [
      `  /** ${tag.summary} */`,
      `  '${tag.name}': {`,
      ...mappingsOf(tag),
      '  };',
    ]),
    ...[...AFRAME_TAGS, ...ASSET_TAGS, 'a-mixin'].map((tag) => `  '${tag}': {};`),
    '}',
    '',
  ].join('\n');
}

/** The tags are inherited, so that a project's own declaration of one overrides ours and does not clash with it. */
const forJsx = (framework, imported, htmlAttributes) => `import type { ${imported} } from '${framework}';
import type { ComponentAttributes, Listeners, OtherAttributes, Tags } from './tags.js';

type Common = ${htmlAttributes} & ComponentAttributes & Listeners & OtherAttributes;
type Elements = { [Tag in keyof Tags]: Common & Tags[Tag] };

declare module '${framework}' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
`;

const GLOBAL_JSX = `
declare global {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
`;

/** Vue's checker reads names in camel case. Vue hands A-Frame objects and booleans as they are. */
const FOR_VUE = `import type { HTMLAttributes, PublicProps } from 'vue';
import type { AttributeInput, Entity, Events } from '../${PACKAGE}.js';
import type { ComponentAttributes, OtherAttributes, Tags } from './tags.js';

type Camel<Name> = Name extends \`\${infer First}-\${infer Rest}\` ? \`\${First}\${Capitalize<Camel<Rest>>}\` : Name & string;
type Components = { [Name in keyof ComponentAttributes as Camel<Name>]?: string | boolean | AttributeInput<Name> };
type Listeners = { [Name in keyof Events as Camel<\`on-\${Name}\`>]?: (event: Events[Name]) => void };
type OrBoolean<Value> = Value extends 'true' ? Value | boolean : Value;
type Own<Attributes> = { [Name in keyof Attributes as Camel<Name>]: OrBoolean<Attributes[Name]> };
type Common = HTMLAttributes & PublicProps & Components & Listeners & OtherAttributes;
type Elements = { [Tag in keyof Tags]: new () => Entity & { $props: Common & Own<Tags[Tag]> } };

declare module 'vue' {
  interface GlobalComponents extends Elements {}
}
`;

/** Content by path from the root. */
function jsxFiles(catalog) {
  return {
    'dist/jsx/tags.d.ts': sharedTypes(catalog),
    'dist/jsx/react.d.ts':
      forJsx('react', 'HTMLAttributes, RefAttributes', 'HTMLAttributes<HTMLElement> & RefAttributes<HTMLElement>') +
      GLOBAL_JSX,
    'dist/jsx/preact.d.ts': forJsx('preact', 'HTMLAttributes', 'HTMLAttributes<HTMLElement>'),
    'dist/jsx/vue.d.ts': FOR_VUE,
  };
}

module.exports = { jsxFiles, AFRAME_TAGS };
