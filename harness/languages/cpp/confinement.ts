// What the compiler, and a compiled program, can see of the machine.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { installed } from "../../installation.js";
import { worldWith } from "../../sandbox/isolation.js";
import type { Compiler } from "./compile/compiler.js";

const LIBRARIES = /^lib(32|64)?$/;
const TOOLS = /^(lib(32|64|exec)?|bin|include|.*-linux-.*)$/;

/** Those of the system's folders, and of the compiler's own, that have such a name. */
function foldersNamed(names: RegExp, { path }: Compiler): string[] {
  const prefixes = new Set(["/", "/usr", dirname(dirname(path))]);
  return [...prefixes].flatMap((prefix) =>
    (existsSync(prefix) ? readdirSync(prefix) : [])
      .filter((name) => names.test(name))
      .map((name) => join(prefix, name)),
  );
}

function worldOf(folders: readonly string[]): string[] {
  // A dicegrade that is installed among them holds the references and the hidden cases.
  const secrets = [installed(), ...folders.map((folder) => join(folder, "node_modules"))].filter(
    (path) => existsSync(path) && folders.some((folder) => path.startsWith(`${folder}/`)),
  );
  return [...worldWith([...folders, "/etc/ld.so.cache"]), ...secrets.flatMap((path) => ["--tmpfs", path])];
}

export function compilersWorld(compiler: Compiler): string[] {
  // Some systems reach their linker through /etc/alternatives.
  return worldOf([...foldersNamed(TOOLS, compiler), "/etc/alternatives"]);
}

export function programsWorld(compiler: Compiler): string[] {
  return worldOf(foldersNamed(LIBRARIES, compiler));
}
