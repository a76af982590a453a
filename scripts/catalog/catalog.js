// The public surface as plain data. The reference, the editor data and the playground are all made from it.
const { FULL, NETWORKED, PARTS } = require('../build/parts');
const { Documentation } = require('./documentation');
const { readRegistrations } = require('./registrations');

const inNameOrder = (definitions) => Object.entries(definitions).sort(([a], [b]) => (a < b ? -1 : 1));

/** `modules` has the code of the CommonJS modules, by file name. */
function readCatalog(program, modules) {
  const documentation = new Documentation(program);
  const { components, primitives } = readRegistrations(modules, FULL);
  const ofParts = [...PARTS, NETWORKED].map((part) => ({ part, ...readRegistrations(modules, part) }));
  const partsWith = (name) =>
    ofParts.filter((one) => name in one.components || name in one.primitives).map(({ part }) => part);
  const partsExporting = (name) => ofParts.filter((one) => name in one.exports).map(({ part }) => part);
  const { values, types } = documentation.exports();

  function describeComponent([name, { schema, dependencies = [] }]) {
    const { attributeHelp, ...documented } = documentation.component(name);
    const attributes = Object.entries(schema).map(([attribute, declared]) => {
      const { type, unit, min, max, oneOf, items, allowed } = declared;
      const help = attributeHelp[attribute];
      return {
        name: attribute,
        help,
        type,
        default: declared.stringify(declared.default),
        unit: unit || undefined,
        min,
        max,
        oneOf,
        items,
        allowed,
      };
    });
    return { name, ...documented, parts: partsWith(name), dependencies, attributes };
  }

  function describePrimitive([name, { defaultComponents = {}, mappings = {} }]) {
    const summary = documentation.primitiveSummary(name);
    // Only the first spelling of each mapping is worth listing.
    const listed = Object.entries(mappings).filter(
      ([, target], index, all) => all.findIndex(([, other]) => other === target) === index,
    );
    return {
      name,
      summary,
      parts: partsWith(name),
      components: defaultComponents,
      mappings: Object.fromEntries(listed),
    };
  }

  return {
    components: inNameOrder(components).map(describeComponent),
    networkedComponents: inNameOrder(ofParts.at(-1).components).map(describeComponent),
    primitives: inNameOrder(primitives).map(describePrimitive),
    exports: { values: values.map((value) => ({ ...value, parts: partsExporting(value.name) })), types },
  };
}

/** The attribute that a primitive's mapping, such as `sea-surface.waveHeight`, leads to, if it is one of ours. */
function mappedAttribute(catalog, target) {
  const [component, attribute] = target.split('.');
  return catalog.components.find(({ name }) => name === component)?.attributes.find(({ name }) => name === attribute);
}

module.exports = { readCatalog, mappedAttribute };
