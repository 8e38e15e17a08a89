// Most programs use one or two of a module's hundred members. So each is made only when it is used.

type Members = Record<string, unknown>;

/** An object with the names of `model`. Each member is made when it is first looked at, unless `describe` has none. */
export function filledOnDemand(model: object, describe: (name: string) => PropertyDescriptor | undefined): Members {
  const members: Members = {};
  const seen = new Set<PropertyKey>();
  const filled = (name: string | symbol): Members => {
    if (seen.has(name)) return members;
    seen.add(name);
    const member = typeof name === "string" && Object.hasOwn(model, name) ? describe(name) : undefined;
    return member ? Object.defineProperty(members, name, { ...member, enumerable: true, configurable: true }) : members;
  };
  return new Proxy(members, {
    get: (_members, name) => Reflect.get(filled(name), name),
    has: (_members, name) => name in filled(name),
    getOwnPropertyDescriptor: (_members, name) => Reflect.getOwnPropertyDescriptor(filled(name), name),
    deleteProperty: (_members, name) => Reflect.deleteProperty(filled(name), name),
    ownKeys: () => {
      for (const name of Object.keys(model)) filled(name);
      return Reflect.ownKeys(members);
    },
  });
}
