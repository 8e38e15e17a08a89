import { readFileSync } from "node:fs";
import { report } from "./text/report.js";
import { wordsIn } from "./text/words.js";

console.log(report(wordsIn(readFileSync(0, "utf8"))));
