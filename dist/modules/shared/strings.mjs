/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { warn } from './common.mjs';

/** Every feature's words, as they were defined and as the author has replaced them. */
const english = new Map();
const replaced = new Map();
const stringListeners = [];
/** Whether a name is that of a word whose part is not loaded, or not yet. */
let isExpected = () => false;
const missed = new Set();
function textOf(name) {
    const text = replaced.get(name) ?? english.get(name);
    if (text === undefined && !missed.has(name)) {
        missed.add(name);
        warn(`translate has no string "${name}". Add it with defineStrings.`);
    }
    return text ?? '';
}
function translate$1(name, values) {
    return values ? textOf(name).replace(/{(\w+)}/g, (blank, key) => String(values[key] ?? blank)) : textOf(name);
}
function translateOrOmit$1(name, values = {}) {
    const isUnderstood = replaced.has(name) || /^en\b/i.test(textOf('lang'));
    const isWhole = Object.keys(values).every((key) => values[key] || !textOf(name).includes(`{${key}}`));
    return isUnderstood && isWhole ? translate$1(name, values) : '';
}
/** Adds English words that `setStrings` can replace. Tables may share a word. */
function defineStrings(table) {
    for (const [name, text] of Object.entries(table ?? {})) {
        if (typeof text !== 'string')
            warn(`defineStrings needs text for "${name}", so it is left out.`);
        else if ((english.get(name) ?? text) !== text)
            warn(`defineStrings: the name "${name}" is taken. Choose another.`);
        else
            english.set(name, text);
    }
    return { translate: translate$1, translateOrOmit: translateOrOmit$1 };
}
/** Lets `setStrings` take some names before any table has them. */
function expectStrings(test) {
    isExpected = test;
}
function setStrings(replacements) {
    const names = [...english.keys()];
    for (const [name, value] of Object.entries(replacements ?? {})) {
        if (!english.has(name) && !isExpected(name, names))
            warn(`setStrings has no string "${name}". Use one of ${names.join(', ')}.`);
        else if (typeof value !== 'string')
            warn(`setStrings needs text for "${name}", so it keeps "${replaced.get(name) ?? english.get(name) ?? name}".`);
        else
            replaced.set(name, value);
    }
    stringListeners.forEach((listener) => listener());
}

/** The language, and the units that any panel may show. */
const UI_STRINGS = {
    lang: 'en',
    on: 'On',
    off: 'Off',
    metres: '{value} m',
    metresPerSecond: '{value} m/s',
    degrees: '{value}\u00b0',
    percent: '{value}%',
};
const { translate, translateOrOmit } = defineStrings(UI_STRINGS);

export { UI_STRINGS, defineStrings, expectStrings, setStrings, stringListeners, translate };
