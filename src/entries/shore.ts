// What the sea gains where it meets land and boats.
import { loadPart } from './load';

export * from './sea';

loadPart(() => undefined);
