// The large libraries are bundles of their own, so that a program which does not use one does not pay for it.
import { existsSync, openSync, readFileSync } from "node:fs";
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

interface Loading {
  /** These take the place of Node's own inside the bundle. */
  globals?: Record<string, unknown>;
  /** The name of a file that may hold the bundle's compiled form. */
  compiled?: string;
}

export function reserveModule<Exports>(
  name: string,
  { globals, compiled }: Loading,
): () => { exports: Exports; script: Script } {
  const path = compiled && join(__dirname, compiled);
  const descriptor = path && existsSync(path) ? openSync(path, "r") : undefined;
  return reserve(name, (code, filename) => {
    const module = { exports: {} };
    const given = { module, require, ...globals };
    const cachedData = descriptor === undefined ? undefined : readFileSync(descriptor);
    const script = new Script(`(function (${Object.keys(given)}) {${code}\n})`, { filename, cachedData });
    script.runInThisContext()(...Object.values(given));
    return { exports: module.exports as Exports, script };
  });
}
