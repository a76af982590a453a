/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { warn, ofRunningCopy } from './common.mjs';
import { settingsRows, PLACE, choiceRow } from './menu.mjs';
import { Store } from './store.mjs';

/** Keeps pages' settings apart from ours in the store, whatever either comes to be called. */
const PREFIX = 'page:';
const names = new Set();
function problemWith(name, setting) {
    if (typeof name !== 'string' || !name || typeof setting?.label !== 'string')
        return 'Give it a name, and an object with a label.';
    if (names.has(name))
        return 'That name is taken. Choose another.';
    const { options, initial } = setting;
    const isOption = (option) => typeof option?.label === 'string' && /string|number|boolean/.test(typeof option.value);
    if (!Array.isArray(options) || !options.length || !options.every(isOption))
        return 'Give options as a list of {value, label}, where each value is text, a number, true or false.';
    if (initial !== undefined && !options.some(({ value }) => value === initial))
        return `Its initial value, ${JSON.stringify(initial)}, is not among its options.`;
    return typeof setting.change === 'function' ? undefined : 'Give it a change function, which gets the value.';
}
function registerSetting$1(name, setting) {
    const problem = problemWith(name, setting);
    if (problem) {
        warn(`registerSetting("${name}") was ignored. ${problem}`);
        return () => undefined;
    }
    const key = PREFIX + name;
    const remove = settingsRows.add((_scope, menu) => {
        // The panel's own store reports whatever is wrong with the storage.
        const store = new Store(() => localStorage, () => undefined, { [key]: (saved) => saved });
        // What another page of the site has saved may not be among this one's options.
        const optionFor = (wanted) => setting.options.find(({ value }) => value === wanted);
        const current = () => optionFor(store.choices[key]) ?? optionFor(setting.initial) ?? setting.options[0];
        let told;
        const tell = () => {
            if (current().value === told)
                return;
            try {
                setting.change((told = current().value));
            }
            catch (error) {
                warn(`the change of setting "${name}" threw ${error}. Fix it where the setting is registered.`);
            }
        };
        const choose = ({ value }) => {
            store.save({ [key]: value });
            tell();
            menu.refresh();
        };
        const restore = () => {
            store.clear();
            tell();
        };
        tell();
        const rows = () => [choiceRow(setting.label, current(), setting.options, ({ label }) => label, choose)];
        return [{ place: PLACE.page, rows, restore }];
    });
    names.add(name);
    let isRegistered = true;
    return () => {
        if (isRegistered)
            names.delete(name);
        isRegistered = false;
        remove();
    };
}

// What the parts that have a settings panel share.
/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
const registerSetting = ofRunningCopy('registerSetting', registerSetting$1);

export { registerSetting };
