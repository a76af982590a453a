/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const controls = require('./controls.cjs');

const ARROWS = { ArrowUp: '\u2191', ArrowDown: '\u2193', ArrowLeft: '\u2190', ArrowRight: '\u2192' };
/** What a US keyboard has printed on the key with this `code`. */
function keyName(code = '') {
    if (code === 'Space')
        return controls.translate('space');
    return code === 'Enter' ? controls.translate('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

exports.keyName = keyName;
