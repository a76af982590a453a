/** The build puts this in place of the package `three`, so that we use A-Frame's own copy. */
import { findAFrame } from './global';

/**
 * Our modules make vectors and extend classes as they load. On a server, or before A-Frame, nothing is registered and
 * none of those is ever used, so this stands in: whatever is read from it, or made with it, is itself.
 */
const inert: object = new Proxy(function () {}, {
  get: (_target, name) => (name === Symbol.toPrimitive ? () => 0 : inert),
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

export default findAFrame()?.THREE ?? inert;
