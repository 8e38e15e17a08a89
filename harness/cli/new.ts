// The `new` command.
import { shownPath } from "../assignment/manifest.js";
import { newAssignment } from "../authoring/copy-assignment.js";
import { ownCommand, quoted } from "./shell.js";

export async function run(folder: string, { from }: { from?: string }): Promise<number> {
  await newAssignment(folder, from);
  const command = (name: string): string => `  ${ownCommand(shownPath)} ${name} -a ${quoted(folder)}`;
  console.log(
    `Made ${folder}, with its own id and seeds. Edit its assignment.yaml, reference/ and starter/, and then:\n${["record", "verify", "audit"].map(command).join("\n")}`,
  );
  return 0;
}
