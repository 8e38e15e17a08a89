// A kit's package.json: the starter's own, if it has one, with the grader and its commands added.

import type { Assignment } from "../assignment/assignment.js";
import { PACKAGE_FILE, packagesNamedBy } from "../assignment/npm-project.js";
import { packageFile } from "../installation.js";
import { CONVENTIONS } from "../languages/conventions.js";
import { json, versionsOf } from "./grader-files.js";

export const GRADER = ".dicegrade";

const SCRIPTS = {
  test: "dicegrade check",
  watch: "dicegrade check --watch",
  play: "dicegrade play",
  zip: "dicegrade zip",
};

/** The starter's scripts whose names ours need, each with its new name. */
export function renamedScripts({ project }: Assignment): [before: string, after: string][] {
  const taken = Object.keys(project?.settings.scripts ?? {}).filter((name) => name in SCRIPTS);
  return taken.map((name) => [name, `${name}:own`]);
}

export function kitPackage(assignment: Assignment): string {
  const { manifest, project, starter } = assignment;
  const own = project?.files.has(PACKAGE_FILE) ? project.settings : undefined;
  const renamed = new Map(renamedScripts(assignment));
  const scripts = Object.entries(own?.scripts ?? {}).map(([name, command]) => [renamed.get(name) ?? name, command]);
  const onlyPages = manifest.problems.every(({ kind }) => kind === "page");
  const wanted = starter.conventions.equipment.editorPackages[onlyPages ? "page" : "console"];
  const hasOwnTools = manifest.problems.every(({ runner }) => runner);
  const tools = wanted.filter((name) => !hasOwnTools && !(project && packagesNamedBy(project).includes(name)));
  return json({
    name: manifest.id.toLowerCase(),
    private: true,
    // With no type, Node runs JavaScript as CommonJS or as a module, whichever it is written as.
    type: own || starter.conventions.name !== CONVENTIONS[manifest.language].name ? undefined : "module",
    engines: packageFile().engines,
    ...own,
    scripts: { ...SCRIPTS, ...Object.fromEntries(scripts) },
    dependencies: { dicegrade: `file:./${GRADER}`, ...versionsOf(tools), ...own?.dependencies },
  });
}
