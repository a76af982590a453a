// Follows values through the types that they pass as. Types that meet are one family, and must spell a member alike.
const ts = require('typescript');
const { addTo, isMember, isOurs } = require('./syntax');

const { TypeFlags } = ts;
const UNTYPED = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive;
const HAS_MEMBERS = TypeFlags.Object | TypeFlags.Intersection | TypeFlags.InstantiableNonPrimitive;

const isUntyped = (type) => (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & UNTYPED);
const isInLanguage = (node) => /\/lib\.es[\w.]+$/.test(node?.getSourceFile().fileName ?? '');
const isPrivate = ({ name }) => name.startsWith('#');
const isInternal = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
/** The class, interface or literal that declares a member. */
const holderOf = (member) => (ts.isParameter(member) ? member.parent.parent : member.parent);
const isOwnMember = ({ name, declarations }) =>
  !!declarations?.length &&
  declarations.every((one) => isOurs(one.getSourceFile()) && isMember(one) && one.name.text === name);

const mostArguments = ({ declaration, parameters }) =>
  declaration && ts.hasRestParameter(declaration) ? Infinity : parameters.length;

class TypeFamilies {
  /** The members that code out of the compiler's sight may name. */
  kept = new Set();
  #checker;
  #parents = new Map();
  #met = new Map();
  #exposed = new Set();
  #inGenericCalls = new Set();
  /** For each type parameter, the types that it stands for. */
  #arguments = new Map();
  /** The type parameters of the function whose call is being followed. */
  #called = [];

  constructor(checker) {
    this.#checker = checker;
  }

  /** One holder, the same for all in the family. */
  familyOf(holder) {
    while (this.#parents.has(holder)) holder = this.#parents.get(holder);
    return holder;
  }

  join(holders) {
    const [first, ...others] = new Set(holders.map((holder) => this.familyOf(holder)));
    for (const other of others) this.#parents.set(other, first);
  }

  holdersOf(type) {
    const forms = this.#formsOf(type);
    const members = forms.flatMap((form) => this.#membersOf(form)).filter(isOwnMember);
    // A class may have only private members.
    const classes = forms.flatMap(({ symbol }) => symbol?.declarations?.filter(ts.isClassLike) ?? []);
    return [...classes, ...members.flatMap(({ declarations }) => declarations.map(holderOf))];
  }

  /** Its keys are used as text. */
  keepKeys(type) {
    for (const form of this.#formsOf(type)) {
      if (form.flags & TypeFlags.Instantiable) this.expose(form);
      else for (const member of this.#membersOf(form)) this.#keep(member);
    }
  }

  /** Others have it, and so have all that it holds, takes and returns. */
  expose(type, seen = this.#exposed) {
    const checker = this.#checker;
    for (const form of this.#formsOf(type)) {
      if (seen.has(form)) continue;
      seen.add(form);
      // Whoever calls a generic function sees their own arguments, and not those of our calls.
      const isCallers = seen === this.#inGenericCalls && ts.isFunctionLike(form.symbol?.declarations?.[0].parent);
      const held = [
        ...((!isCallers && this.#arguments.get(form)) || []),
        ...this.#partsOf(form),
        ...this.#argumentsOf(form),
      ];
      for (const member of this.#membersOf(form)) {
        if (member.declarations?.every((one) => !isOurs(one.getSourceFile()))) continue;
        this.#keep(member);
        if (!member.declarations?.some(isInternal)) held.push(checker.getTypeOfSymbol(member));
      }
      for (const signature of this.#signaturesOf(form)) {
        if (isInLanguage(signature.declaration)) continue;
        const passed = [signature.getReturnType(), ...signature.parameters.map((one) => checker.getTypeOfSymbol(one))];
        if (!signature.typeParameters) held.push(...passed);
        else for (const one of passed) this.expose(one, this.#inGenericCalls);
      }
      held.push(...checker.getIndexInfosOfType(form).map((index) => index.type));
      for (const one of held) this.expose(one, seen);
    }
  }

  /** A value of one type passes as the other. */
  meet(one, other) {
    if (!one || !other || one === other || !addTo(this.#met, one, other)) return;
    // The compiler expects `{ a: any }` of what `const { a } =` takes apart, which says nothing.
    if (other.pattern && ts.isBindingPattern(other.pattern)) return;
    if (isUntyped(one) || isUntyped(other)) return this.#exposeBoth(one, other);
    const [forms, otherForms] = [one, other].map((type) => this.#formsOf(type));
    for (const form of forms) {
      const fitting =
        otherForms.length > 1 ? otherForms.filter((to) => this.#checker.isTypeAssignableTo(form, to)) : [];
      // Of a union, it passes as the members that it fits.
      for (const otherForm of fitting.length ? fitting : otherForms) this.#meetForms(form, otherForm);
    }
  }

  /** A value enters or leaves a generic function of ours, inside which it has the type that is `written`. */
  bind(type, written, typeParameters) {
    this.#called = typeParameters;
    this.meet(type, written);
    this.#called = [];
  }

  #meetForms(one, other) {
    const checker = this.#checker;
    if (one === other) return;
    if ((one.flags | other.flags) & TypeFlags.Instantiable) {
      this.#standFor(one, other);
      return this.#standFor(other, one);
    }
    if (this.#meetContainers(one, other)) return;
    this.#meetSignatures(one, other);
    const sides = [one, other].map((type) => this.#membersOf(type));
    if (!sides.flat().every(isOwnMember) || this.#takesAnything(other)) return this.#exposeBoth(one, other);
    this.join([one, other].flatMap((type) => this.holdersOf(type)));
    for (const member of sides[0]) {
      const twin = other.getProperty(member.name);
      if (twin) this.meet(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(twin));
    }
    this.#fillTable(one, other);
    this.#fillTable(other, one);
  }

  /** In a type such as `Record<string, T>`, members are keys. */
  #fillTable(table, filler) {
    const checker = this.#checker;
    for (const { type } of checker.getIndexInfosOfType(table)) {
      this.keepKeys(filler);
      for (const member of this.#membersOf(filler)) this.meet(checker.getTypeOfSymbol(member), type);
      for (const index of checker.getIndexInfosOfType(filler)) this.meet(index.type, type);
    }
  }

  #standFor(parameter, type) {
    if (!(parameter.flags & TypeFlags.Instantiable)) return;
    // A caller's parameter does not stand for all that others give the same function.
    if (this.#called.includes(type) && !this.#called.includes(parameter)) return;
    addTo(this.#arguments, parameter, type);
    if (this.#exposed.has(parameter)) this.expose(type);
    const constraint = this.#checker.getBaseConstraintOfType(parameter);
    if (constraint && !isUntyped(constraint) && !(type.flags & TypeFlags.Instantiable)) this.meet(type, constraint);
  }

  /** Two uses of one generic type, or two of the language's collections, meet by what they hold. */
  #meetContainers(one, other) {
    const [held, otherHeld] = [one, other].map((type) => this.#argumentsOf(type));
    const isTuple = (type) => this.#checker.isTupleType(type);
    if (!(held.length || isTuple(one)) || !(otherHeld.length || isTuple(other))) return false;
    const isCollection = (type) => isTuple(type) || isInLanguage(type.symbol?.declarations?.[0]);
    if (one.target !== other.target && !(isCollection(one) && isCollection(other))) return false;
    if (held.length === otherHeld.length && isTuple(one) === isTuple(other)) {
      held.forEach((type, index) => this.meet(type, otherHeld[index]));
      return true;
    }
    const itemsOf = (type, all) => (isTuple(type) ? all : /Map$/.test(type.symbol.name) ? undefined : all.slice(0, 1));
    const [items, otherItems] = [itemsOf(one, held), itemsOf(other, otherHeld)];
    if (items && otherItems) for (const item of items) for (const otherItem of otherItems) this.meet(item, otherItem);
    return !!(items && otherItems);
  }

  #meetSignatures(one, other) {
    for (const given of this.#signaturesOf(one)) {
      for (const wanted of this.#signaturesOf(other)) {
        const lengths = [given, wanted].map(({ parameters }) => parameters.length);
        const count = Math.min(mostArguments(given), mostArguments(wanted), Math.max(...lengths));
        for (let at = 0; at < count; at++)
          this.meet(wanted.getTypeParameterAtPosition(at), given.getTypeParameterAtPosition(at));
        // Such as `filter`, which only asks whether the answer is true.
        const isIgnored = isInLanguage(wanted.declaration) && wanted.getReturnType().flags & UNTYPED;
        if (!isIgnored) this.meet(given.getReturnType(), wanted.getReturnType());
      }
    }
  }

  #keep(member) {
    for (const one of member.declarations ?? []) this.kept.add(one);
  }

  #exposeBoth(one, other) {
    this.expose(one);
    this.expose(other);
  }

  /** As `{}` does. */
  #takesAnything(type) {
    return (
      !type.getProperties().length &&
      !this.#signaturesOf(type).length &&
      !this.#checker.getIndexInfosOfType(type).length
    );
  }

  /** The types in a union that can have members. */
  #formsOf(type) {
    const forms = (type.isUnion() ? type.types : [type]).map((form) => (form.isThisType ? form.getConstraint() : form));
    return forms.filter(({ flags }) => flags & HAS_MEMBERS);
  }

  /** What an intersection is made of, and the parameters that a type such as `T[K]` or `Partial<T>` is worked out from. */
  #partsOf({ types = [], objectType, aliasTypeArguments = [] }) {
    return [...types, ...aliasTypeArguments, ...(objectType ? [objectType] : [])];
  }

  #argumentsOf(type) {
    if (!(type.objectFlags & ts.ObjectFlags.Reference)) return [];
    return this.#checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0);
  }

  #membersOf(type) {
    return this.#checker
      .getApparentType(type)
      .getProperties()
      .filter((member) => !isPrivate(member) && !(member.flags & ts.SymbolFlags.Prototype));
  }

  #signaturesOf(type) {
    return [...type.getCallSignatures(), ...type.getConstructSignatures()];
  }
}

module.exports = { TypeFamilies, holderOf, isOwnMember };
