// One of a student's files, as the nodes and gaps that changes can be made at, and the text that they are made from.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Spot } from "../../edits.js";
import type { LinkedFile } from "../compile/sources.js";
import { TICK } from "../compile/transform.js";
import type { CallGraph } from "../structure/call-graph.js";
import { traverse } from "../structure/scopes.js";
import { type Gap, isGap, rangeOf, type Splice } from "./proposal.js";

function gapsIn(path: NodePath): Gap[] {
  if (!path.isBlockStatement() && !path.isProgram() && !path.isSwitchCase()) return [];
  const statements = path.get(path.isSwitchCase() ? "consequent" : "body") as NodePath<t.Statement>[];
  const [start, end] = rangeOf(path);
  const lastOffset = statements.at(-1)?.node.end ?? (path.isBlockStatement() ? start + 1 : end);
  return [...statements, undefined].map((next, index) => ({
    owner: path,
    offset: next?.node.start ?? lastOffset,
    previous: statements[index - 1],
    next,
  }));
}

/** The part of a node that says what it is about: a statement's test, and not its whole body. */
function headOf(path: NodePath): NodePath {
  if (path.isExpressionStatement()) return path.get("expression");
  if (path.isSwitchStatement()) return path.get("discriminant");
  const hasTest = path.isStatement() && "test" in path.node && path.node.test;
  return hasTest ? (path.get("test") as NodePath) : path;
}

export class Listing {
  /** Every node that runs, in order. */
  readonly paths: NodePath[] = [];
  readonly gaps: Gap[] = [];
  readonly #loopBodies: [start: number, end: number][] = [];

  constructor(
    readonly file: LinkedFile,
    readonly graph: CallGraph,
    /** The ids of the page's elements, if there is a page. */
    readonly pageIds: readonly string[],
    /** What starts the program, and is not run when one function is called. */
    leftOut: ReadonlySet<t.Node>,
  ) {
    traverse(file.ast, {
      enter: (path) => {
        const isType = /^TS(?!As|NonNull|Satisfies)/.test(path.type);
        if (isType || path.isImportDeclaration() || leftOut.has(path.node)) return path.skip();
        this.paths.push(path);
        this.gaps.push(
          ...gapsIn(path).filter(
            ({ previous, next }) => ![previous, next].some((beside) => beside && leftOut.has(beside.node)),
          ),
        );
        if (path.isLoop()) this.#loopBodies.push(rangeOf(path.get("body") as NodePath));
      },
    });
  }

  /** A node's text as the student wrote it. */
  written(path: NodePath): string {
    return this.file.text.slice(...rangeOf(path));
  }

  /** A node's text for use in new code, with some splices made in it. */
  code(path: NodePath, splices: readonly Splice[] = []): string {
    const [start, end] = rangeOf(path);
    const replaced = splices.map(({ place }) => rangeOf(place));
    const isReplaced = (offset: number): boolean => replaced.some(([from, to]) => from < offset && offset < to);
    // The turns of a copied loop must be counted, as those of the original are.
    const ticks = this.#loopBodies
      .filter(([from]) => from > start && from < end && !isReplaced(from))
      .flatMap(([from, to]) => [
        { from, to: from, code: `{${TICK}` },
        { from: to, to, code: "}" },
      ]);
    const changes = [
      ...ticks,
      ...splices.map(({ place, code }) => {
        const [from, to] = rangeOf(place);
        return { from, to, code: isGap(place) ? `;${code};` : code };
      }),
    ].sort((a, b) => a.from - b.from || a.to - b.to);
    let [text, done] = ["", start];
    for (const { from, to, code } of changes) {
      if (from < done) continue;
      text += this.file.text.slice(done, from) + code;
      done = to;
    }
    return text + this.file.text.slice(done, end);
  }

  /** An expression's text, safe to use as an operand. */
  operand(path: NodePath): string {
    const isSimple = path.isIdentifier() || path.isMemberExpression() || path.isLiteral() || path.isCallExpression();
    return isSimple ? this.code(path) : `(${this.code(path)})`;
  }

  gapBefore(statement: NodePath): Gap | undefined {
    return this.gaps.find(({ next }) => next?.node === statement.node);
  }

  gapAfter(statement: NodePath): Gap | undefined {
    return this.gaps.find(({ previous }) => previous?.node === statement.node);
  }

  gapsOf(block: NodePath): Gap[] {
    return this.gaps.filter(({ owner }) => owner.node === block.node);
  }

  /** For a gap, this is the end of the line after which something would go. */
  spotOf(place: NodePath | Gap): Spot {
    const file = this.file.path;
    if (isGap(place)) {
      const before = place.previous?.node.loc?.end ?? place.owner.node.loc?.start;
      return { file, line: before?.line ?? 1, column: 1, length: 0 };
    }
    const head = headOf(place);
    const { line = 1, column = 0 } = head.node.loc?.start ?? {};
    return { file, line, column: column + 1, length: this.written(head).search(/\n|$/) };
  }
}
