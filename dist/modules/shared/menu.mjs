/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { Registry } from './registry.mjs';
import { translate } from './strings.mjs';

/** Where a group of rows stands, from the top down. */
const PLACE = {
    close: 0,
    urgent: 1,
    aboard: 2,
    start: 3,
    access: 4,
    moving: 5,
    boat: 6,
    comfort: 7,
    page: 8,
    restore: 9,
    places: 10,
};
/** What features and authors add to the settings. Each is started for every rig or boat that offers them, in a scope on it. */
const settingsRows = new Registry();
function actionRow(label, act, note) {
    return { label, options: [], index: 0, note, choose: act };
}
/** A menu tells its pages apart by their labels. */
function pageRow(label, rows, value) {
    return { ...actionRow(label, () => undefined), rows: () => rows().filter((row) => !!row), value };
}
function choiceRow(label, current, values, nameOf, choose) {
    const index = Math.max(values.indexOf(current), 0);
    return { label, options: values.map(nameOf), index, choose: (chosen) => choose(values[chosen]) };
}
function toggleRow(label, isOn, choose) {
    return choiceRow(label, isOn, [false, true], (value) => translate(value ? 'on' : 'off'), choose);
}
const percent = (share) => share ? translate('percent', { value: Math.round(share * 100) }) : translate('off');
/** The steps of a scale, with the value that applies among them. */
const including = (current, steps) => [...new Set([...steps, current])].sort((a, b) => a - b);

export { PLACE, actionRow, choiceRow, including, pageRow, percent, settingsRows, toggleRow };
