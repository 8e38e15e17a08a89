// The Twig template that CodeRunner expands into a Python program, which grades one answer on the Jobe server.
import { gzipSync } from "node:zlib";
import { readText } from "../../files/decode.js";
import { installed } from "../../installation.js";

const LINE_LENGTH = 120;

/** Each value passes through an encoding that has no quote, backslash or brace, so none can end its string. */
function inputs(settings: object): string {
  const packed = gzipSync(JSON.stringify(settings)).toString("base64");
  return [
    // CodeRunner keeps the reply to each job, a fault too, and would give it for the same job again.
    '# Made at {{ "now" | date("U") }}, so that it is never answered from the cache.',
    'ANSWER = "{{ STUDENT_ANSWER | url_encode }}"',
    'TESTS = "{{ TESTCASES | json_encode | url_encode }}"',
    `SETTINGS = """\n${packed.replace(new RegExp(`.{${LINE_LENGTH}}`, "g"), "$&\n")}"""`,
  ].join("\n");
}

/** `parts` are files of templates/coderunner. The last one has `grade`. */
export function graderTemplate(parts: readonly string[], settings: object): string {
  const code = ["jobe", ...parts].map((name) => readText(installed("templates", "coderunner", `${name}.py`)));
  // They become one file, so they have no need to import each other.
  const joined = code.join("\n\n").replace(/^from (jobe|judge) import .*\n/gm, "");
  return `${joined}\n\n${inputs(settings)}\nrun_grader(grade, ANSWER, TESTS, SETTINGS)\n`;
}
