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

export class Tree {
  readonly root = newGroup("");
  /** The group whose body is running. */
  current = this.root;

  hook(name: HookName, style: Style): (body: Body) => void {
    return (body) => void this.current.hooks[name].push({ body, style });
  }

  /** `describe` or `it`, with all that can be chained to it. */
  declarer(kind: "group" | "test", style: Style, marks: Marks = {}): Body {
    const declare = (...args: unknown[]): void => {
      const body = args.findLast((argument) => typeof argument === "function") as Body | undefined;
      const options: Marks & { todo?: unknown } = args.find((argument) => typeof argument === "object") ?? {};
      const skip = Boolean(marks.skip || options.skip || options.todo || !body);
      // node:test heeds `only` only under a flag.
      const only = style !== "node" && (marks.only || options.only);
      const own = { title: titleOf(args[0]), parent: this.current, skip, only, fails: marks.fails || options.fails };
      if (kind === "group") this.current.children.push(newGroup(own.title, { ...own, body }));
      else this.current.children.push({ kind, ...own, body: body ?? (() => {}), style });
    };
    const overTable =
      (spreads: boolean) =>
      (table: unknown[], ...cells: unknown[]) =>
      (title: unknown, ...rest: unknown[]): void => {
        const body = rest.find((argument) => typeof argument === "function") as Body;
        const rows = rowsOf(table, cells);
        for (const [index, row] of rows.entries()) {
          const args = argumentsOf(row, rows);
          declare(titleFor(titleOf(title), args, index), () => (spreads ? body(...args) : body(row)));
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
