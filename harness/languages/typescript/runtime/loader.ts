// Loads a program's modules.
import { type Module, type Program, SCRIPT_PREFIX } from "./program.js";

type Exports = Record<string, unknown>;
type Require = ((specifier: string) => unknown) & { main?: object };
export type Factory = (
  exports: Exports,
  require: Require,
  module: object,
  expose: (read: () => unknown) => void,
  testGlobals?: object,
) => Promise<void> | undefined;

/** What only a file of tests gets. */
export interface TestKit {
  globals: object;
  libraries: Record<string, () => unknown>;
}

interface Instance {
  module: { exports: Exports };
  /** Set when the module awaits at its top level, or waits for one that does. */
  loading?: Promise<void>;
}

/** Links a program's modules from memory. It uses nothing of Node, so a browser runs it too. */
export class Loader {
  /** The loops below the start of the program that read its input. Compiled code puts them here. */
  readonly readers: (() => Promise<void>)[] = [];
  testKit: TestKit | undefined;
  readonly #instances = new Map<string, Instance>();
  #readTarget: (() => unknown) | undefined;

  constructor(
    private readonly program: Pick<Program, "entry" | "modules" | "suite">,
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
    const expose = (read: () => unknown): void => {
      this.#readTarget = read;
    };
    const { module } = instance;
    const testGlobals = source.isTest ? this.testKit?.globals : undefined;
    const start = (): Promise<void> | undefined =>
      this.evaluate(source, path)(module.exports, this.requireFrom(path), module, expose, testGlobals);
    const waits = source.awaited.flatMap((other) => this.load(other).loading ?? []);
    instance.loading = waits.length > 0 ? Promise.all(waits).then(start) : start();
    return instance;
  }

  requireFrom(path: string): Require {
    const { imports = {}, isTest } = this.program.modules[path] ?? {};
    const forTests = (isTest && this.testKit?.libraries) || {};
    const require: Require = (specifier) => {
      if (Object.hasOwn(imports, specifier)) return this.load(imports[specifier] ?? "").module.exports;
      return Object.hasOwn(forTests, specifier) ? forTests[specifier]?.() : this.library(specifier);
    };
    require.main = this.testKit ? undefined : this.#instances.get(this.program.entry)?.module;
    return require;
  }

  /** The function under test, whether it is exported or not. */
  target(name: string): unknown {
    const exports: unknown = this.#instances.get(this.program.entry)?.module.exports;
    const whole = typeof exports === "function" && exports.name === name ? exports : undefined;
    return this.#readTarget?.() ?? (exports as Exports | undefined)?.[name] ?? whole;
  }

  /** An object with every top-level name of the entry file, and all that it exports. */
  scope(): object {
    const exports = this.#instances.get(this.program.entry)?.module.exports ?? {};
    const fieldsOf = (holder: unknown): PropertyDescriptorMap => Object.getOwnPropertyDescriptors(holder ?? {});
    return Object.create(null, {
      ...fieldsOf(typeof exports === "object" ? exports : {}),
      ...fieldsOf(this.#readTarget?.()),
    });
  }

  /** What compiled code calls. */
  hooks(tick: () => void, fail: (error: unknown) => void): object {
    return {
      tick,
      fuel: 0,
      same: (value: unknown) => value,
      meta: {
        url: SCRIPT_PREFIX + this.program.entry,
        main: !this.program.suite,
        dirname: "/",
        filename: `/${this.program.entry}`,
      },
      load: (path: string) => void this.load(path).loading?.catch(fail),
    };
  }
}
