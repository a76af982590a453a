/**
 * A store such as Vue's `reactive` hands back a Proxy of a component, and a Proxy has none of its private fields.
 * So a component can name its real self, and its methods and accessors run on that.
 */
interface Proxied {
  unproxied(): object;
}

type Member = (this: object, ...values: unknown[]) => unknown;

/** A function, since a store would wrap an object in a Proxy too. */
export function rememberSelf(component: object): void {
  (component as Proxied).unproxied = () => component;
}

const unproxy = (value: unknown) => (value as Partial<Proxied> | null | undefined)?.unproxied?.() ?? value;

function onRealSelf(member: Member): Member {
  return function (...values) {
    const self = (this as Proxied).unproxied();
    return self === this ? member.apply(this, values) : member.apply(self, values.map(unproxy));
  };
}

/** With one call and no branch, the engine inlines this. With `onRealSelf`, each number read would be garbage. */
function fromRealSelf(get: Member): Member {
  return function () {
    return get.call((this as Proxied).unproxied());
  };
}

/** The same method or accessor, made to work when it is reached through a Proxy. */
export function proxySafe({ value, get, set, ...flags }: PropertyDescriptor): PropertyDescriptor {
  if (value) return { ...flags, value: onRealSelf(value) };
  return { ...flags, get: get && fromRealSelf(get), set: set && onRealSelf(set) };
}
