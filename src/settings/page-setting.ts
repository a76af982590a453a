import { warn } from '../core/warn';
import { choiceRow, PLACE, settingsRows } from '../ui/menu';
import { Store } from './store';

export type SettingValue = string | number | boolean;

/** A row of the page's own in the visitor's settings. */
export interface Setting<Value extends SettingValue = SettingValue> {
  /** The row's name. */
  label: string;
  /** What the visitor chooses among. */
  options: readonly { value: Value; label: string }[];
  /** The value that applies until they have chosen. Left out, it is the first. */
  initial?: Value;
  /** Gets the value that applies: once when the settings are added to a rig or a boat, and again whenever it changes. */
  change(value: Value): void;
}

/** Keeps pages' settings apart from ours in the store, whatever either comes to be called. */
const PREFIX = 'page:';

const names = new Set<string>();

function problemWith(name: string, setting: Setting): string | undefined {
  if (typeof name !== 'string' || !name || typeof setting?.label !== 'string')
    return 'Give it a name, and an object with a label.';
  if (names.has(name)) return 'That name is taken. Choose another.';
  const { options, initial } = setting;
  const isOption = (option: Setting['options'][0]) =>
    typeof option?.label === 'string' && /string|number|boolean/.test(typeof option.value);
  if (!Array.isArray(options) || !options.length || !options.every(isOption))
    return 'Give options as a list of {value, label}, where each value is text, a number, true or false.';
  if (initial !== undefined && !options.some(({ value }) => value === initial))
    return `Its initial value, ${JSON.stringify(initial)}, is not among its options.`;
  return typeof setting.change === 'function' ? undefined : 'Give it a change function, which gets the value.';
}

export function registerSetting<Value extends SettingValue>(name: string, setting: Setting<Value>): () => void {
  const problem = problemWith(name, setting);
  if (problem) {
    warn(`registerSetting("${name}") was ignored. ${problem}`);
    return () => undefined;
  }
  const key = PREFIX + name;
  const remove = settingsRows.add((_scope, menu) => {
    // The panel's own store reports whatever is wrong with the storage.
    const store = new Store<Record<string, unknown>>(
      () => localStorage,
      () => undefined,
      { [key]: (saved) => saved },
    );
    // What another page of the site has saved may not be among this one's options.
    const optionFor = (wanted: unknown) => setting.options.find(({ value }) => value === wanted);
    const current = () => optionFor(store.choices[key]) ?? optionFor(setting.initial) ?? setting.options[0];
    let told: Value | undefined;
    const tell = () => {
      if (current().value === told) return;
      try {
        setting.change((told = current().value));
      } catch (error) {
        warn(`the change of setting "${name}" threw ${error}. Fix it where the setting is registered.`);
      }
    };
    const choose = ({ value }: { value: Value }) => {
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
    if (isRegistered) names.delete(name);
    isRegistered = false;
    remove();
  };
}
