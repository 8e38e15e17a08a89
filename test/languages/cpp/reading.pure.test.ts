// The two small parsers of C++'s: of a case's arguments, and of what a program writes.

import fc from "fast-check";
import { expect, test } from "vitest";
import { argumentsOf } from "../../../harness/languages/cpp/arguments.js";
import { openCpp } from "../../../harness/languages/cpp/cpp.js";
import { RecordReader } from "../../../harness/languages/cpp/run/records.js";

const SEEDED = { seed: 18, numRuns: 300 };
const words = fc.string({ unit: fc.constantFrom(..."ab \"'\\{},()\n\té🎲") });

const { literal } = fc.letrec((tie) => ({
  literal: fc.oneof(
    { maxDepth: 3 },
    fc.integer().map((number) => ({ kind: "number", text: String(number) })),
    words.map((text) => ({ kind: "text", text })),
    fc.constantFrom(...'a ,{}"').map((text) => ({ kind: "letter", text })),
    fc.array(tie("literal"), { maxLength: 3 }).map((items) => ({ kind: "list", items })),
  ),
}));

function written({ kind, text, items }) {
  if (kind === "list") return `{${items.map(written).join(", ")}}`;
  return { number: text, text: JSON.stringify(text), letter: `'${text}'` }[kind];
}

test("arguments are read as they were written", () => {
  const property = fc.property(fc.array(literal, { maxLength: 4 }), (literals) => {
    expect(argumentsOf(`f(${literals.map(written).join(" , ")})`)).toEqual(literals);
  });
  fc.assert(property, SEEDED);
});

test.each(["f(1 2)", "f(1,)", "f({1)", "f(1})", "f(x)", 'f("open)', "f(g(1))"])("%s has no plain arguments", (call) => {
  expect(argumentsOf(call)).toBeUndefined();
});

test("records are the same wherever the stream is cut", () => {
  const pairs = fc.array(fc.record({ printed: words, text: words }));
  const property = fc.property(pairs, fc.integer({ min: 1, max: 9 }), (sent, size) => {
    const escaped = (text) => text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
    const bytes = Buffer.from(
      sent.map(({ printed, text }) => `${printed}\0\x01dgtyped\t0:7 \t${escaped(text)}\n`).join(""),
    );
    const reader = new RecordReader();
    const got = [{ printed: "" }];
    for (let start = 0; start < bytes.length; start += size) {
      for (const { kind, text } of reader.read(bytes.subarray(start, start + size))) {
        if (kind === "printed") got.at(-1).printed += text;
        else got.push({ ...got.pop(), text }, { printed: "" });
      }
    }
    expect(got).toEqual([...sent, { printed: "" }]);
  });
  fc.assert(property, SEEDED);
});

test("`similar` sees through a student's own macros and type aliases", async () => {
  const tokenize = await openCpp(Promise.resolve("node")).tokenizer();
  const wordsOf = (text) =>
    tokenize([["a.cpp", text]])
      .flatMap(({ stretches }) => stretches.flat())
      .map((token) => token.text);
  const plain = "int sum(int top) { int all = 0; for (int i = 0; i < top; i++) if (i % 2) all += i; return all; }";
  const disguised = `#define WHEN if
#define GIVE return
#define UP_TO(i, n) for (int i = 0; i < n; i++)
typedef int whole;
using number = int;
whole sum(number top) { whole all = 0; UP_TO(i, top) WHEN (i % 2) all += i; GIVE all; }`;
  expect(wordsOf(plain).length).toBeGreaterThan(15);
  expect(wordsOf(disguised)).toEqual(wordsOf(plain));
});
