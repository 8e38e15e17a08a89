import { existsSync, readFileSync, writeFileSync } from "node:fs";

function writePassList(): void {
  const passMark = Number(readFileSync("pass-mark.txt", "utf8"));
  const rows = readFileSync("scores.csv", "utf8").trim().split("\n");
  const passed = rows.map((row) => row.split(",")).filter(([, score]) => Number(score) >= passMark);
  writeFileSync("passed.txt", passed.map(([name]) => `${name}\n`).join(""));
  console.log(`${passed.length} of ${rows.length} passed.`);
}

if (existsSync("scores.csv")) {
  writePassList();
} else {
  console.log("There is no scores.csv.");
}
