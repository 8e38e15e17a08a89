// The packages that the build bundles: their licences, and that `npm audit` can see them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function foldersOf(bundledFiles: readonly string[]): string[] {
  return [...new Set(bundledFiles.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))].sort();
}

/** An audit of an installed dicegrade, or one with `--omit=dev`, passes over any package that is only for development. */
export function requireDependencies(bundledFiles: readonly string[]): void {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const unseen = foldersOf(bundledFiles).filter((folder) => packages[folder]?.dev);
  if (unseen.length > 0) throw new Error(`These are bundled, so make them "dependencies": ${unseen.join(", ")}.`);
}

/** The licence of every package that has code in a bundle. */
export function licenceNotices(bundledFiles: readonly string[]): string {
  const notices = foldersOf(bundledFiles).map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...texts.map((file) => readFileSync(join(folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
