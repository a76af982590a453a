// Finds the members that only our own code can name, and gives them short names.
const path = require('node:path');
const ts = require('typescript');
const { ROOT, relativePath } = require('../paths');
const { addTo, isInComponent, isMember, isOurs, nodesIn, propertyUse } = require('./syntax');
const { shortNames } = require('./short-names');
const { holderOf, isOwnMember } = require('./type-families');
const { findFamilies } = require('./value-flows');

/** Browser tests reach these through a component. */
const READ_BY_TESTS = ['describeModeButton', 'walker', 'body', 'foot', 'veil', 'darkness', 'vignette'];
const CALLED_BY_THE_LANGUAGE = ['toString', 'toJSON', 'valueOf', 'then'];
const ALWAYS_KEPT = new Set([...READ_BY_TESTS, ...CALLED_BY_THE_LANGUAGE]);

/** A member that our types only describe is one that somebody else makes. */
const isMade = (member) =>
  !ts.isInterfaceDeclaration(member.parent) &&
  !ts.isTypeLiteralNode(member.parent) &&
  !(ts.getCombinedModifierFlags(member) & (ts.ModifierFlags.Ambient | ts.ModifierFlags.Abstract));

const isExtension = (node) => ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ExtendsKeyword;

/** Authors have what the entries export, and the components. */
function exposeToAuthors(checker, files, families) {
  for (const file of files.filter(({ symbol }) => symbol)) {
    const isEntry = relativePath(ROOT, file.fileName).startsWith('src/entries/');
    for (const exported of isEntry || isInComponent(file) ? checker.getExportsOfModule(file.symbol) : []) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const type = checker.getTypeOfSymbol(symbol);
      if (!isEntry && !type.getProperty('attributes')) continue;
      families.expose(type);
      families.expose(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
}

/** Each place where one of our members is declared or used, as the name there and a declaration of the member. */
function findMentions(checker, nodes, families) {
  return nodes.flatMap((node) => {
    if (isMember(node)) return [{ name: node.name, member: node }];
    const [text, ownerType] = propertyUse(checker, node);
    if (!text || node.dotDotDotToken) return [];
    const name = node.propertyName ?? node.name;
    if (ts.isPrivateIdentifier(name)) return [{ name, member: checker.getSymbolAtLocation(name).declarations[0] }];
    const owner = ownerType().getNonNullableType();
    const symbol = checker.getApparentType(owner).getProperty(text);
    if (symbol && isOwnMember(symbol)) {
      families.join(symbol.declarations.map(holderOf));
      return [{ name, member: symbol.declarations[0] }];
    }
    if (symbol?.declarations) symbol.declarations.forEach((member) => families.kept.add(member));
    else if (symbol) families.keepKeys(owner);
    return [];
  });
}

/** The classes that extend another or are extended. Their private names could meet, so they keep their `#`. */
function findRelatives(checker, nodes) {
  const clauses = nodes.filter((node) => isExtension(node) && ts.isClassLike(node.parent));
  const parentOf = ({ types }) => checker.getTypeAtLocation(types[0]).symbol?.valueDeclaration;
  return new Set(clauses.flatMap((clause) => [clause.parent, parentOf(clause)]));
}

/** For each file, the short name for each place in it where a longer one ends. */
function ownNames(program) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const nodes = files.flatMap((file) => [...nodesIn(file)].sort((one, other) => one.pos - other.pos));
  const families = findFamilies(checker, nodes);
  exposeToAuthors(checker, files, families);

  const byFamily = new Map();
  for (const mention of findMentions(checker, nodes, families))
    addTo(byFamily, families.familyOf(holderOf(mention.member)), mention);

  const relatives = findRelatives(checker, nodes);
  const isKept = ({ name, member }) =>
    ts.isPrivateIdentifier(name)
      ? relatives.has(member.parent)
      : !ts.isIdentifier(name) || families.kept.has(member) || ALWAYS_KEPT.has(name.text);
  const mayShorten = (mentions) => !mentions.some(isKept) && mentions.some(({ member }) => isMade(member));
  // No property that the source names, such as `x`, is hidden by a new name.
  const taken = new Set(nodes.map((node) => (isMember(node) ? node.name.text : propertyUse(checker, node)[0])));

  const names = new Map(files.map(({ fileName }) => [path.resolve(fileName), new Map()]));
  for (const mentions of byFamily.values()) {
    for (const [name, short] of shortNames(mentions, mayShorten, taken))
      names.get(path.resolve(name.getSourceFile().fileName)).set(name.end, short);
  }
  return names;
}

module.exports = { ownNames };
