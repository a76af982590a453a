// Small programs must give the same answer with their members shortened, and shorten what is safe to.
const path = require('node:path');
const vm = require('node:vm');
const ts = require('typescript');
const { ownNames } = require('../../scripts/build/own-names');
const { renameMembers } = require('../../scripts/build/rename-members');
const { ROOT } = require('../../scripts/paths');

const FILE = path.join(ROOT, 'src/entries/sample.ts');
const OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  lib: ['lib.es2022.d.ts'],
  strict: true,
  types: [],
};
const libraries = new Map();

function programOf(source) {
  const host = ts.createCompilerHost(OPTIONS);
  const read = host.getSourceFile;
  host.getSourceFile = (name, version) => {
    if (path.resolve(name) === FILE) return ts.createSourceFile(name, source, version);
    if (!libraries.has(name)) libraries.set(name, read(name, version));
    return libraries.get(name);
  };
  return ts.createProgram([FILE], OPTIONS, host);
}

function run(program, after) {
  let code;
  program.emit(program.getSourceFile(FILE), (_name, text) => (code = text), undefined, false, { after });
  const exports = {};
  vm.runInNewContext(code, { exports });
  return { code, answer: JSON.stringify(exports.answer) };
}

/** In each, the member `inner` must go. Any other may have to stay. */
const SAMPLES = {
  'a parameter property and a getter':
    'class A { constructor(readonly inner: number) {} get twice() { return 2 * this.inner; } } export const answer = new A(2).twice;',
  'a class and a literal that stand for one interface':
    'interface I { inner: number } class A { other = 1; more = 2; inner = this.other + this.more + this.other; } const all: I[] = [new A(), { inner: 5 }]; export const answer = all.map((one) => one.inner);',
  'an optional member that a class lacks':
    'interface I { size: number; inner?: number } class A { #own = 7; size = this.#own + this.#own; } const all: I[] = [new A(), { size: 1, inner: 2 }]; export const answer = all.map((one) => one.inner ?? 0);',
  'shorthands, spreads and patterns':
    'const one = 1; const a = { one, inner: 2 }; const { inner: two, three = 0 } = { ...a, three: 3 }; export const answer = [two, three, a.one];',
  'a type that the compiler drops from a choice':
    'class A { inner = 1; } class B { other = 2; more = this.other; inner = 3; } const pick = (isA: boolean) => (isA ? new A() : new B()); export const answer = [pick(true).inner, pick(false).inner];',
  'a variable with no declared type':
    'class A { inner = 1; } class B { other = 2; more = this.other; inner = 3; } let found; found = new A(); if (Date.now()) found = new B(); export const answer = found.inner;',
  'a constraint':
    'const read = <T extends { inner: number }>(one: T) => one.inner; class A { other = 2; more = this.other; inner = 3; } export const answer = read(new A());',
  "a callback's parameter":
    'class A { other = 2; more = this.other; inner = 3; } const read = (one: { inner: number }) => one.inner; export const answer = [new A()].map(read);',
  'keys used as text':
    "const a = { left: 1 }; const b = { right: 2 }; const c = { up: 3 }; const key = 'right'; export const answer = [Object.keys(a), b[key], 'up' in c, { inner: 4 }.inner];",
  'an object that leaves through a generic function':
    'const write = <T>(one: T) => JSON.stringify(one); export const answer = [write({ outer: { deep: 1 } }), { inner: 2 }.inner];',
  'an object in a member that may be any object, or none':
    'interface I { held?: object } const one: I = { held: { outer: 1 } }; export const answer = [Object.keys(one.held ?? {}), { inner: 2 }.inner];',
  'an object that comes from outside':
    'interface Saved { level: number } const made: Saved = { level: 1 }; const saved: Saved = JSON.parse(\'{"level":2}\'); export const answer = [made.level, saved.level, { inner: 3 }.inner];',
  'an object that the language reads':
    'const like = { length: 2 }; export const answer = [Array.from(like), `${{ toString: () => "text" }}`, { inner: 3 }.inner];',
  'what an entry exports': 'class A { outer = { deep: { inner: 1 }.inner }; } export const answer = new A();',
};

test.each(Object.entries(SAMPLES))('%s', (_title, source) => {
  const program = programOf(source);
  expect(ts.getPreEmitDiagnostics(program, program.getSourceFile(FILE)).map(({ messageText }) => messageText)).toEqual(
    [],
  );
  const short = run(program, [renameMembers(ownNames(program).get(FILE))]);
  expect(short.answer).toBe(run(program, []).answer);
  expect(short.code).not.toMatch(/\.inner\b|\binner:/);
});

test('copying private members is refused', () => {
  const program = programOf('class A { #own = 1; size = this.#own; } export const answer = { ...new A() };');
  expect(() => ownNames(program)).toThrow('would copy private members');
});
