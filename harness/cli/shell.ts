// Commands that we tell the user to type, spelt so that their shell reads them rightly.
import { basename, delimiter, join } from "node:path";

/** Flags of ours that npm keeps for itself when the two dashes before them are lost. */
const FLAGS = ["problem", "case", "seed", "first", "last", "revision", "watch", "junit", "html"];

/** A path as this platform's shells need it. */
export function quoted(path: string, platform: string = process.platform): string {
  // Windows takes forward slashes too. A backslash before a closing quote would escape it, and Git Bash drops them all.
  const word = platform === "win32" ? path.replaceAll("\\", "/") : path;
  if (/^[\w./:+-][\w./:@+-]*$/.test(word)) return word;
  if (platform !== "win32") return `'${word.replaceAll("'", "'\\''")}'`;
  // Double quotes suit both cmd and PowerShell, unless they hold something that PowerShell would expand.
  return /[$`]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}

/** An npm script, ready for flags. In PowerShell, plain `npm` is a script that loses the two dashes, and npm.cmd is not. */
export function npmScript(script: string, platform: string = process.platform): string {
  return `${platform === "win32" ? "npm.cmd" : "npm"} ${script === "test" ? script : `run ${script}`} --`;
}

/** What to say when npm has swallowed a flag that was meant for us. */
export function swallowedFlagHint(env: NodeJS.ProcessEnv): string | undefined {
  const flag = FLAGS.find((name) => env[`npm_config_${name}`] !== undefined);
  if (!flag || !env.npm_lifecycle_event || !env.npm_lifecycle_script?.startsWith("dicegrade")) return undefined;
  return `npm kept --${flag} for itself. Write it like this: ${npmScript(env.npm_lifecycle_event)} --${flag} …`;
}

/** How to start this very program from the user's shell. */
export function ownCommand(shown: (path: string) => string): string {
  const script = process.argv[1] ?? "";
  // npm puts node_modules/.bin on the path only for as long as its own command runs.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => basename(folder) !== ".bin");
  return folders.some((folder) => join(folder, "dicegrade") === script) ? "dicegrade" : `node ${quoted(shown(script))}`;
}
