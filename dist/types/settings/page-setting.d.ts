export type SettingValue = string | number | boolean;
/** A row of the page's own in the visitor's settings. */
export interface Setting<Value extends SettingValue = SettingValue> {
    /** The row's name. */
    label: string;
    /** What the visitor chooses among. */
    options: readonly {
        value: Value;
        label: string;
    }[];
    /** The value that applies until they have chosen. Left out, it is the first. */
    initial?: Value;
    /** Gets the value that applies: once when the settings are added to a rig or a boat, and again whenever it changes. */
    change(value: Value): void;
}
export declare function registerSetting<Value extends SettingValue>(name: string, setting: Setting<Value>): () => void;
