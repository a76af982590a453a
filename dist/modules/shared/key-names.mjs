/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { translate } from './controls.mjs';

/** The boats and the cargo that someone on another page is aboard, steering or carrying. */
const IN_USE = new WeakSet();
/** For a boat whose helm someone on another page has, the words that say so. */
const HELM_NOTES = new WeakMap();

const ARROWS = { ArrowUp: '\u2191', ArrowDown: '\u2193', ArrowLeft: '\u2190', ArrowRight: '\u2192' };
/** What a US keyboard has printed on the key with this `code`. */
function keyName(code = '') {
    if (code === 'Space')
        return translate('space');
    return code === 'Enter' ? translate('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

export { HELM_NOTES, IN_USE, keyName };
