/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const controls = require('./controls.cjs');

/** The boats and the cargo that someone on another page is aboard, steering or carrying. */
const IN_USE = new WeakSet();
/** For a boat whose helm someone on another page has, the words that say so. */
const HELM_NOTES = new WeakMap();

const ARROWS = { ArrowUp: '\u2191', ArrowDown: '\u2193', ArrowLeft: '\u2190', ArrowRight: '\u2192' };
/** What a US keyboard has printed on the key with this `code`. */
function keyName(code = '') {
    if (code === 'Space')
        return controls.translate('space');
    return code === 'Enter' ? controls.translate('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

exports.HELM_NOTES = HELM_NOTES;
exports.IN_USE = IN_USE;
exports.keyName = keyName;
