// The large libraries are bundles of their own, so that a program which does not use one does not pay for it.
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The file is opened at once, since the process may not be allowed to later. It is read when it is first wanted. */
export function reserve<Value>(name: string, prepare: (code: string, filename: string) => Value): () => Value {
  const filename = join(__dirname, `${name}.cjs`);
  const descriptor = openSync(filename, "r");
  let value: Value | undefined;
  return () => {
    value ??= prepare(readFileSync(descriptor, "utf8"), filename);
    return value;
  };
}

/** `globals` take the place of Node's own inside the bundle. */
export function reserveModule<Exports>(name: string, globals: Record<string, unknown> = {}): () => Exports {
  return reserve(name, (code, filename) => {
    const module = { exports: {} };
    const given = { module, require, ...globals };
    new Script(`(function (${Object.keys(given)}) {${code}\n})`, { filename }).runInThisContext()(
      ...Object.values(given),
    );
    return module.exports as Exports;
  });
}
