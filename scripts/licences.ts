// Gathers the licences of the packages that the build bundles.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that has code in a bundle. */
export function licenceNotices(bundledFiles: readonly string[]): string {
  const folders = new Set(bundledFiles.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...texts.map((file) => readFileSync(join(folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
