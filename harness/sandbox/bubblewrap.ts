// The `os` level of isolation: the `node` level, inside bubblewrap.
import { dirname, normalize } from "node:path";
import { ENVIRONMENT, type Launch, nodeArguments } from "./node-isolation.js";
import type { Watcher } from "./protocol.js";

const INSIDE = "/sandbox";

let nodeLibraries: string[] | undefined;

/** The shared libraries that this very Node has loaded, wherever it was installed from. */
function librariesOfNode(): string[] {
  if (!nodeLibraries) {
    const report = Object.assign(process.report, { excludeNetwork: true }).getReport() as { sharedObjects: string[] };
    nodeLibraries = report.sharedObjects.filter((path) => path.startsWith("/") && !path.endsWith(".node"));
  }
  return nodeLibraries;
}

export function inBubblewrap(folder: string, watcher: Watcher): Launch {
  const libraries = librariesOfNode();
  const searchPath = [...new Set(libraries.map((path) => dirname(normalize(path))))].join(":");
  // Debian's build, which has Node as a shared library, keeps some of Node's own scripts outside it.
  const ownScripts = libraries.some((path) => /^\/(usr\/)?lib\/.*libnode/.test(path)) ? ["/usr/share/nodejs"] : [];
  return {
    file: "bwrap",
    env: { ...ENVIRONMENT, PATH: process.env.PATH ?? "" },
    args: [
      ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--unsetenv", "PATH"],
      ...["--setenv", "LD_LIBRARY_PATH", searchPath],
      ...[process.execPath, ...libraries, ...ownScripts].flatMap((path) => ["--ro-bind-try", path, normalize(path)]),
      ...["--ro-bind", folder, INSIDE, "--remount-ro", "/", "--chdir", "/"],
      process.execPath,
      ...nodeArguments(INSIDE, watcher),
    ],
  };
}
