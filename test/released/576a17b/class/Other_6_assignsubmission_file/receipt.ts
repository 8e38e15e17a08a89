import { readFileSync, rmSync, writeFileSync } from "node:fs";

const path = process.argv[2];
if (path === undefined) {
  console.log("Name a file of sales.");
  process.exit(2);
}
let sum = 0;
for (const line of readFileSync(path, "utf8").trim().split("\n")) sum += Number(line);
writeFileSync("receipt.txt", `Total: ${sum}\n`);
rmSync(path);
