// Reads doc comments and signatures from the source.
const path = require('node:path');
const ts = require('typescript');
const { ROOT } = require('../paths');
const { fileOf } = require('./program');

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

/** A type that prints longer than this is shown as it was written. */
const LONGEST_TYPE = 100;
/** Their members are the components and events, which have sections of their own, or the DOM's. */
const LISTED_ELSEWHERE = ['Components', 'EventDetails', 'Events', 'Entity'];

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

function isPublic(symbol) {
  const declaration = symbol.declarations?.[0];
  const isHidden =
    declaration && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !isHidden && !symbol.name.startsWith('#') && !symbol.getJsDocTags().some((tag) => tag.name === 'internal');
}

class Documentation {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
  }

  /** A component's class: its summary, the help of each attribute, and its public members and events. */
  component(name) {
    const { checker } = this;
    const components = this.#exportsOf('src/components/lookup.ts').find((symbol) => symbol.name === 'Components');
    const entry = checker.getDeclaredTypeOfSymbol(components).getProperty(name);
    if (!entry) throw new Error(`${name} is registered, but its file does not merge it into the Components interface.`);
    const instance = checker.getTypeOfSymbol(entry);
    const base = this.#componentBase(instance);
    const events = checker.getTypeArguments(base)[1];
    const members = instance.getProperties().filter((member) => !base.getProperty(member.name) && isPublic(member));
    const isMethod = (member) => member.flags & ts.SymbolFlags.Method;
    const attributes = checker.getTypeOfSymbol(instance.getProperty('data')).getProperties();
    return {
      className: instance.symbol.name,
      eventsType: this.#exportsOf(fileOf(this.program, name)).find(
        (symbol) => symbol === (events.aliasSymbol ?? events.symbol),
      )?.name,
      summary: this.#help(instance.symbol),
      attributeHelp: Object.fromEntries(attributes.map((attribute) => [attribute.name, this.#help(attribute)])),
      properties: members.filter((member) => !isMethod(member)).map((member) => this.#describe(member)),
      methods: members.filter(isMethod).map((member) => this.#describe(member)),
      events: events.getProperties().map((event) => this.#describe(event)),
    };
  }

  /** The doc comment of the export in the tag's own file. */
  primitiveSummary(tag) {
    return this.#help(this.#exportsOf(fileOf(this.program, tag))[0]);
  }

  /** What the full script exports: values with their signatures, and types with any members of their own. */
  exports() {
    const { checker } = this;
    const symbols = this.#exportsOf('src/entries/full.ts').map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );
    symbols.sort((a, b) => (a.name < b.name ? -1 : 1));
    const isValue = (symbol) => symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable);
    const describeType = (symbol) => {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const parameters = symbol.declarations[0].typeParameters?.map((parameter) => parameter.name.text).join(', ');
      const isSpelledOut = !parameters || symbol.flags & ts.SymbolFlags.Interface;
      const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
      const hasMembers = isObject && isSpelledOut && !LISTED_ELSEWHERE.includes(symbol.name);
      return {
        name: parameters ? `${symbol.name}<${parameters}>` : symbol.name,
        help: this.#help(symbol),
        members: hasMembers
          ? type
              .getProperties()
              .filter(isPublic)
              .map((member) => this.#describe(member))
          : [],
      };
    };
    return {
      values: symbols.filter(isValue).map((symbol) => this.#describe(symbol)),
      types: symbols.filter((symbol) => !isValue(symbol)).map(describeType),
    };
  }

  #componentBase(type) {
    return type.symbol.name === 'Component'
      ? type
      : this.#componentBase(this.checker.getBaseTypes(type.target ?? type)[0]);
  }

  #exportsOf(file) {
    const source = this.program.getSourceFile(path.join(ROOT, file));
    if (!source) throw new Error(`${file} is missing. A component's file has its name in markup.`);
    const module = this.checker.getSymbolAtLocation(source);
    return module ? this.checker.getExportsOfModule(module) : [];
  }

  #help(symbol) {
    return oneLine(ts.displayPartsToString(symbol.getDocumentationComment(this.checker)));
  }

  #describe(symbol) {
    const { checker } = this;
    const isOptional = Boolean(symbol.flags & ts.SymbolFlags.Optional);
    const declared = checker.getTypeOfSymbol(symbol);
    const type = isOptional ? declared.getNonNullableType() : declared;
    const [signature] = type.getCallSignatures();
    const { initializer, type: annotation } = symbol.declarations?.[0] ?? {};
    const help = this.#help(symbol) || (initializer && ts.isStringLiteral(initializer) ? `"${initializer.text}"` : '');
    const described = { name: symbol.name + (isOptional ? '?' : ''), help };
    if (signature) return { ...described, signature: this.#signature(signature) };
    const printed = checker.typeToString(
      type,
      undefined,
      FORMAT | (type.isUnion() ? ts.TypeFormatFlags.InTypeAlias : 0),
    );
    return {
      ...described,
      type:
        printed.length > LONGEST_TYPE ? oneLine(annotation?.getText() ?? 'object') : printed.replaceAll('; }', ' }'),
    };
  }

  /** Parameter types stay as they were written, where the compiler would spell out their aliases. */
  #signature(signature) {
    const print = (type) => this.checker.typeToString(type, undefined, FORMAT);
    const parameters = signature.declaration.parameters.map((parameter, index) => {
      const mark = parameter.questionToken || parameter.initializer ? '?' : '';
      const isGeneric = this.checker.getTypeAtLocation(parameter).isTypeParameter();
      const written = !isGeneric && parameter.type?.getText();
      return `${parameter.name.getText()}${mark}: ${written || print(this.checker.getTypeOfSymbol(signature.parameters[index]))}`;
    });
    return `(${parameters.join(', ')}): ${print(signature.getReturnType())}`;
  }
}

module.exports = { Documentation };
