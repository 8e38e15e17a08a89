// The tests of a file, as its calls of `describe`, `it` and the hooks lay them out.
import { argumentsOf, rowsOf, titleFor } from "./tables.js";

export type Body = (...args: unknown[]) => unknown;
/** The libraries differ in what they pass to a test. */
export type Style = "jest" | "vitest" | "node";
export type HookName = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

interface Marks {
  skip?: boolean;
  only?: boolean;
  /** The test passes when its body throws. */
  fails?: boolean;
}

export interface Action {
  body: Body;
  style: Style;
  /** Its own limit, in milliseconds. */
  timeout?: number;
}

export interface Test extends Marks, Action {
  kind: "test";
  title: string;
  parent: Group;
}

export interface Group extends Marks {
  kind: "group";
  title: string;
  parent?: Group;
  body?: Body;
  /** For those of its tests that have none. */
  timeout?: number;
  children: (Test | Group)[];
  hooks: Record<HookName, Action[]>;
}

export function newGroup(title: string, more: Partial<Group> = {}): Group {
  return {
    kind: "group",
    title,
    children: [],
    hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] },
    ...more,
  };
}

/** From the outermost. */
export function groupsOver({ parent }: Test | Group): Group[] {
  return parent ? [...groupsOver(parent), parent] : [];
}

const MODIFIERS: Record<string, Marks> = {
  skip: { skip: true },
  todo: { skip: true },
  only: { only: true },
  fails: { fails: true },
  failing: { fails: true },
  concurrent: {},
  sequential: {},
  shuffle: {},
};

function titleOf(name: unknown): string {
  return typeof name === "function" ? name.name : String(name ?? "");
}

/** What a call of `describe` or `it` is given, in any of the libraries' orders. */
export function declarationIn(args: readonly unknown[]): Marks & { title: string; body?: Body; timeout?: number } {
  const body = args.findLast((argument) => typeof argument === "function") as Body | undefined;
  const { skip, todo, only, fails, timeout } = Object(args.find((argument) => typeof argument === "object"));
  const lastNumber = args.slice(1).findLast((argument) => typeof argument === "number");
  return {
    title: titleOf(args[0]),
    body,
    skip: Boolean(skip || todo || !body),
    only,
    fails,
    timeout: timeout ?? lastNumber,
  };
}

/** The body for one row of `each`. Jest gives `done` to one that has a parameter to spare. */
function withRow(body: Body, args: unknown[], style: Style): Body {
  return style === "jest" && body.length > args.length ? (done) => body(...args, done) : () => body(...args);
}

function refuseInTest(what: string): never {
  throw new Error(`${what} cannot be declared inside a test. Move it out, or into a "describe".`);
}

export class Tree {
  readonly root = newGroup("");
  /** The group whose body is running. */
  current = this.root;
  /** Set once the tests have been found. Whatever is declared after that is inside a test. */
  isClosed = false;
  /** Starts a subtest of the node:test test that is running. */
  subtest: Body | undefined;

  hook(name: HookName, style: Style): (body: Body, limit?: number | { timeout?: number }) => void {
    return (body, limit) => {
      if (this.isClosed) refuseInTest("A hook");
      this.current.hooks[name].push({ body, style, timeout: typeof limit === "object" ? limit.timeout : limit });
    };
  }

  /** `describe` or `it`, with all that can be chained to it. */
  declarer(kind: "group" | "test", style: Style, marks: Marks = {}): Body {
    const declare = (...args: unknown[]): unknown => {
      if (this.subtest && kind === "test" && style === "node") return marks.skip ? undefined : this.subtest(...args);
      if (this.isClosed) refuseInTest(`A ${kind}`);
      const { title, body, timeout = this.current.timeout, ...options } = declarationIn(args);
      // node:test heeds `only` only under a flag.
      const only = style !== "node" && (marks.only || options.only);
      const [skip, fails] = [marks.skip || options.skip, marks.fails || options.fails];
      const own = { title, parent: this.current, skip, only, fails, timeout };
      const child =
        kind === "group" ? newGroup(title, { ...own, body }) : { kind, ...own, body: body ?? (() => {}), style };
      return void this.current.children.push(child);
    };
    const overTable =
      (spreads: boolean) =>
      (table: unknown[], ...cells: unknown[]) =>
      (title: unknown, ...rest: unknown[]): void => {
        const body = rest.find((argument) => typeof argument === "function") as Body;
        const options = rest.filter((argument) => argument !== body);
        const rows = rowsOf(table, cells);
        for (const [index, row] of rows.entries()) {
          const args = argumentsOf(row, rows);
          const forRow: Body = spreads ? withRow(body, args, style) : (...context) => body(row, ...context);
          declare(titleFor(titleOf(title), args, index), forRow, ...options);
        }
      };
    const marked = (more: Marks): Body => this.declarer(kind, style, { ...marks, ...more });
    for (const [name, more] of Object.entries(MODIFIERS))
      Object.defineProperty(declare, name, { get: () => marked(more) });
    return Object.assign(declare, {
      each: overTable(true),
      for: overTable(false),
      skipIf: (condition: unknown) => marked(condition ? { skip: true } : {}),
      runIf: (condition: unknown) => marked(condition ? {} : { skip: true }),
    });
  }
}
