// Types for the test libraries, so that a file of tests passes the checker and an editor where none is installed.
import { TEST_GLOBALS } from "../runtime/program.js";

const LOOSE = `type LooseTestApi = {
  (...args: (((...args: any[]) => unknown) | {} | null | undefined)[]): LooseTestApi;
  <Type>(...args: unknown[]): LooseTestApi;
  [member: string]: LooseTestApi;
};`;

const EXPORTS = [...TEST_GLOBALS, "expectTypeOf", "assertType"].map((name) => `export const ${name}: LooseTestApi;`);

export const TEST_DECLARATIONS = [
  LOOSE,
  ...["vitest", "@jest/globals"].map((name) => `declare module "${name}" {\n  ${EXPORTS.join("\n  ")}\n}`),
  ...TEST_GLOBALS.map((name) => `declare const ${name}: LooseTestApi;`),
  "",
].join("\n");
