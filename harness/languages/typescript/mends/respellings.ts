// Names that are misspelt, or in the wrong letter case: where the program uses them, and where the cases call for them.
import type * as t from "@babel/types";
import { groupBy } from "../../../collections.js";
import type { Change } from "../../edits.js";
import { lookAlikes } from "../../look-alikes.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import type { LinkedFile } from "../compile/sources.js";
import { walk } from "../compile/syntax.js";
import { BUILT_IN_MEMBERS, GLOBAL_NAMES } from "./built-in-names.js";

interface Use {
  file: LinkedFile;
  node: t.Identifier;
  /** A member's name after a dot, a name that nothing declares, or any other. */
  is: "member" | "free" | "declared";
  /** Whether it names a field of an object that is being made. */
  isKey: boolean;
}

/** Each needs a build of its own. */
const MOST_TRIED = 12;

function usesIn(outline: Outline): Use[] {
  const uses: Use[] = [];
  for (const file of ownFiles(outline)) {
    const seen = new Set<unknown>();
    const [members, keys] = [new Set<t.Node>(), new Set<t.Node>()];
    walk(file.ast.program, (node) => {
      const isMember = node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
      if (isMember && !node.computed) members.add(node.property);
      if (node.type === "ObjectProperty") keys.add(node.key);
      // The one name of `{ total }` is both a key and a value.
      if (node.type !== "Identifier" || seen.has(node.start)) return;
      seen.add(node.start);
      uses.push({
        file,
        node,
        isKey: keys.has(node),
        is: members.has(node) ? "member" : outline.graph.isFree(node) ? "free" : "declared",
      });
    });
  }
  return uses;
}

function respelling(uses: readonly Use[], meant: string, message: string): Change {
  const [{ file, node }] = uses as [Use];
  const { line = 1, column = 0 } = node.loc?.start ?? {};
  return {
    at: { file: file.path, line, column: column + 1, length: node.name.length },
    patches: () =>
      uses.map((use) => {
        const start = use.node.start ?? 0;
        return { file: use.file.path, start, end: start + use.node.name.length, text: meant };
      }),
    isRespelling: true,
    pitfall: { message, isCertain: true },
  };
}

/** The cases call for a name that the program lacks, and the program declares one that they never call for. */
function renamings(uses: Use[], outline: Outline, calling: readonly string[]): Change[] {
  const wanted = new Set(
    calling.flatMap((code) => code.replace(/"[^"]*"|'[^']*'/g, "").match(/[A-Za-z_$][\w$]*/g) ?? []),
  );
  const byName = groupBy(uses, ({ node }) => node.name);
  const declared = uses.filter(({ is }) => is === "declared").map(({ node }) => node.name);
  const spare = declared.filter((name) => !wanted.has(name));
  const isOwnVariable = (name: string): boolean => calling.some((code) => code.includes(` ${name} =`));
  const { graph, entry, problem } = outline;
  const isLacking = (name: string): boolean =>
    problem.kind === "script" || calling.includes(`.${name}`)
      ? !declared.includes(name) && !isOwnVariable(name) && !GLOBAL_NAMES.has(name)
      : !graph.named(entry, name);
  const callable = graph.routines.flatMap(({ name, file }) =>
    name && !file.given && spare.includes(name) && !/^(main|constructor)$/.test(name) ? name : [],
  );
  const fields = new Set(uses.filter(({ isKey }) => isKey).map(({ node }) => node.name));
  return [...wanted].filter(isLacking).flatMap((name) => {
    const topLevel = graph.topLevel(entry).map((own) => own.name);
    const alike = lookAlikes(name, problem.kind === "script" ? spare : spare.filter((own) => topLevel.includes(own)));
    // A function under quite another name is tried too. Only running it can show that it is the one.
    const isCalled = calling.some((code) => code === name || code.includes(`${name}(`));
    const others = isCalled && !BUILT_IN_MEMBERS.has(name) ? callable : [];
    const ofFields = calling.includes(`.${name}`) ? spare.filter((own) => fields.has(own)) : [];
    return [...new Set([...alike, ...others, ...ofFields])].map((own) =>
      respelling(
        byName.get(own) ?? [],
        name,
        `The cases call for ${name}, and this is called ${own}. Check its spelling and its capital letters.`,
      ),
    );
  });
}

function misspellings(uses: Use[], outline: Outline): Change[] {
  const given = outline.graph.files.filter((file) => file.given).flatMap((file) => outline.graph.topLevel(file));
  const declared = new Set([
    ...uses.filter(({ is }) => is === "declared").map(({ node }) => node.name),
    ...given.map(({ name }) => name),
  ]);
  const changesFor = (is: Use["is"], known: ReadonlySet<string>, isKnown: (name: string) => boolean): Change[] => {
    const strange = uses.filter((use) => use.is === is && !isKnown(use.node.name));
    return [...groupBy(strange, ({ node }) => node.name)].flatMap(([name, own]) =>
      lookAlikes(name, known).map((meant) =>
        respelling(own, meant, `Nothing is called ${name}. Check its spelling and its capital letters.`),
      ),
    );
  };
  const members = uses.filter(({ is }) => is === "member").map(({ node }) => node.name);
  return [
    ...changesFor(
      "free",
      new Set([...declared, ...GLOBAL_NAMES]),
      (name) => GLOBAL_NAMES.has(name) || given.some((own) => own.name === name),
    ),
    ...changesFor(
      "member",
      new Set([...declared, ...members, ...BUILT_IN_MEMBERS]),
      (name) => declared.has(name) || BUILT_IN_MEMBERS.has(name),
    ),
  ];
}

export function respellingsIn(outline: Outline, calling: readonly string[]): Change[] {
  const uses = usesIn(outline);
  return [
    ...renamings(uses, outline, calling).slice(0, MOST_TRIED),
    ...misspellings(uses, outline).slice(0, MOST_TRIED),
  ];
}
