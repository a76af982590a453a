/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const registry = require('./registry.cjs');
const strings = require('./strings.cjs');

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
const settingsRows = new registry.Registry();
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
    return choiceRow(label, isOn, [false, true], (value) => strings.translate(value ? 'on' : 'off'), choose);
}
const percent = (share) => share ? strings.translate('percent', { value: Math.round(share * 100) }) : strings.translate('off');
/** The steps of a scale, with the value that applies among them. */
const including = (current, steps) => [...new Set([...steps, current])].sort((a, b) => a - b);

exports.PLACE = PLACE;
exports.actionRow = actionRow;
exports.choiceRow = choiceRow;
exports.including = including;
exports.pageRow = pageRow;
exports.percent = percent;
exports.settingsRows = settingsRows;
exports.toggleRow = toggleRow;
