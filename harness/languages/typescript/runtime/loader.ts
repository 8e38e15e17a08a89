// Loads a program's modules.
import { type Module, type Program, SCRIPT_PREFIX } from "./program.js";

type Exports = Record<string, unknown>;
type Require = ((specifier: string) => unknown) & { main?: object };
export type Factory = (
  exports: Exports,
  require: Require,
  module: object,
  expose: (read: () => unknown) => void,
) => Promise<void> | undefined;

interface Instance {
  module: { exports: Exports };
  /** Set when the module awaits at its top level, or waits for one that does. */
  loading?: Promise<void>;
}

/** Links a program's modules from memory. It uses nothing of Node, so a browser runs it too. */
export class Loader {
  /** The loops below the start of the program that read its input. Compiled code puts them here. */
  readonly readers: (() => Promise<void>)[] = [];
  readonly #instances = new Map<string, Instance>();
  #readTarget: (() => unknown) | undefined;

  constructor(
    private readonly program: Pick<Program, "entry" | "modules">,
    global: Exports,
    private readonly evaluate: (module: Module, path: string) => Factory,
    private readonly library: (specifier: string) => unknown,
  ) {
    for (const [path, module] of Object.entries(program.modules)) {
      for (const name of module.gives ?? []) {
        Object.defineProperty(global, name, {
          configurable: true,
          get: () => this.load(path).module.exports[name],
          set: (value: unknown) => Object.defineProperty(global, name, { value, writable: true }),
        });
      }
    }
  }

  load(path: string): Instance {
    const known = this.#instances.get(path);
    if (known) return known;
    const source = this.program.modules[path];
    if (!source) throw new Error(`Cannot find ${path}.`);
    const instance: Instance = { module: { exports: {} } };
    this.#instances.set(path, instance);
    const start = (): Promise<void> | undefined =>
      this.evaluate(source, path)(instance.module.exports, this.requireFrom(path), instance.module, (read) => {
        this.#readTarget = read;
      });
    const waits = source.awaited.flatMap((other) => this.load(other).loading ?? []);
    instance.loading = waits.length > 0 ? Promise.all(waits).then(start) : start();
    return instance;
  }

  requireFrom(path: string): Require {
    const imports = this.program.modules[path]?.imports ?? {};
    const require: Require = (specifier) =>
      Object.hasOwn(imports, specifier) ? this.load(imports[specifier] ?? "").module.exports : this.library(specifier);
    require.main = this.#instances.get(this.program.entry)?.module;
    return require;
  }

  /** The function under test, whether it is exported or not. */
  target(name: string): unknown {
    const exports: unknown = this.#instances.get(this.program.entry)?.module.exports;
    const whole = typeof exports === "function" && exports.name === name ? exports : undefined;
    return this.#readTarget?.() ?? (exports as Exports | undefined)?.[name] ?? whole;
  }

  /** What compiled code calls. */
  hooks(tick: () => void, fail: (error: unknown) => void): object {
    return {
      tick,
      same: (value: unknown) => value,
      meta: { url: SCRIPT_PREFIX + this.program.entry, main: true, dirname: "/", filename: `/${this.program.entry}` },
      load: (path: string) => void this.load(path).loading?.catch(fail),
    };
  }
}
