// Finds a file's tests, and gives each a name of its own.

import { freeName, SEPARATOR, testName } from "./names.js";
import { type Group, groupsOver, type Test, type Tree } from "./tree.js";

export interface Collected {
  /** In the order of the file. */
  tests: Map<string, Test>;
  /** What the bodies of groups threw. */
  errors: unknown[];
}

function nameOf(node: Test | Group): string {
  return testName([...groupsOver(node), node].slice(1).map(({ title }) => title));
}

/** With `wanted`, the groups that cannot hold that test are not entered. */
export async function collect(tree: Tree, wanted: string | undefined): Promise<Collected> {
  const collected: Collected = { tests: new Map(), errors: [] };
  const add = (test: Test): void => void collected.tests.set(freeName(nameOf(test), collected.tests), test);
  const enter = async (group: Group): Promise<void> => {
    tree.current = group;
    try {
      await group.body?.();
    } catch (error) {
      if (!group.skip) collected.errors.push(error);
    }
    for (const child of group.children) {
      if (child.kind === "test") add(child);
      else if (wanted === undefined || wanted.startsWith(nameOf(child) + SEPARATOR)) await enter(child);
    }
  };
  await enter(tree.root);
  tree.isClosed = true;
  return collected;
}

/** The tests that are neither skipped nor shut out by an `only`. */
export function runnable({ tests }: Collected): [string, Test][] {
  const has = (test: Test, mark: "skip" | "only"): boolean => [...groupsOver(test), test].some((node) => node[mark]);
  const unskipped = [...tests].filter(([, test]) => !has(test, "skip"));
  const chosen = unskipped.filter(([, test]) => has(test, "only"));
  return chosen.length > 0 ? chosen : unskipped;
}
