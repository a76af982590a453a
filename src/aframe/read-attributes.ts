import { asMarkup, type Attributes, valueOf } from './attributes';
import { fold, nearestName, typosBetween } from './spelling';

/** Reports a problem. Those that share a topic are worth saying only once. */
type Report = (message: string, topic?: string) => void;

/** The attributes of each of our components, by its name in markup. */
export const declared = new Map<string, Attributes>();

export function findName(attributes: Attributes, written: string): string | undefined {
  return Object.hasOwn(attributes, written)
    ? written
    : Object.keys(attributes).find((name) => fold(name) === fold(written));
}

function adviceForUnknown(written: string, own: Attributes): string {
  const names = Object.keys(own);
  const owners = [...declared]
    .filter(([, attributes]) => findName(attributes, written))
    .map(([component]) => component);
  if (owners.length) return `It belongs on ${owners.join(' or ')}.`;
  const typed = fold(written);
  if ('label' in own && /^(name|title|text)$/.test(typed)) return 'Did you mean label?';
  const nearest = nearestName(written, names) ?? '';
  const isNear = typosBetween(written, nearest) <= Math.max(2, typed.length / 2);
  const similar = isNear ? nearest : names.find((name) => fold(name).includes(typed));
  return similar ? `Did you mean ${similar}?` : `Use one of ${names.join(', ')}.`;
}

/** What an author wrote for a component, with names spelled as declared and every value usable. */
export function readAttributes(
  written: Record<string, unknown>,
  own: Attributes,
  report: Report,
): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [writtenName, writtenValue] of Object.entries(written)) {
    if (writtenValue === undefined) continue;
    const name = findName(own, writtenName);
    if (!writtenName && writtenValue === '[object Object]') {
      report(`it was given an object that had been turned into text, as React does. Write "name: value" instead.`);
    } else if (!writtenName) {
      report(`cannot read "${writtenValue}". Write "name: value", with semicolons between attributes.`);
    } else if (!name) {
      report(`there is no attribute "${writtenName}". ${adviceForUnknown(writtenName, own)}`);
    } else if (writtenValue === '' || writtenValue === null) {
      values[name] = '';
    } else {
      const attribute = own[name];
      const meant = attribute.read(writtenValue);
      const value = (values[name] = valueOf(attribute, writtenValue));
      const isClamped = typeof meant === 'number' && meant !== value;
      if (meant !== undefined && !isClamped) continue;
      const problem = isClamped ? 'is out of range' : 'cannot be read';
      const hint = String(writtenValue).includes(':') ? ' Is a semicolon missing?' : '';
      const message = `${name} "${asMarkup(writtenValue)}" ${problem}, so it is ${asMarkup(value)}. Use ${attribute.allowed}.${hint}`;
      // An animation that overshoots would otherwise warn on every frame.
      report(message, isClamped ? name + value : message);
    }
  }
  return values;
}
