// The name that a student's zip should have.

const PLACEHOLDER = /\{(First|Last)\}/;

/** A later upload carries a revision number after the usual name. */
export function zipName(template: string, first: string, last: string, revision?: number): string {
  const joined = (name: string): string => name.normalize().replace(/[^\p{L}\p{M}\p{N}-]/gu, "");
  const name = template.replaceAll("{First}", joined(first)).replaceAll("{Last}", joined(last));
  return revision ? name.replace(/\.zip$/i, `_${revision}.zip`) : name;
}

/** The name as a handout shows it: First_Last_project1.zip. */
export function exampleZipName(template: string): string {
  return zipName(template, "First", "Last");
}

/** Whose a zip is, going by its name. Undefined when it is misnamed. */
export function ownerOfZip(template: string, name: string): { id: string; name: string } | undefined {
  const pieces = template.replace(/\.zip$/i, "").split(PLACEHOLDER);
  const pattern = pieces
    .map((piece, index) => (index % 2 === 1 ? "([^\\s\\d]+)" : piece.replace(/\W/g, "\\$&")))
    .join("");
  const names = name.length < 200 ? new RegExp(`^${pattern}(?:_\\d+)?\\.zip$`, "i").exec(name)?.slice(1) : undefined;
  if (!names) return undefined;
  const inOrder = pieces[1] === "Last" ? names.toReversed() : names;
  return { id: names.join("_") || name, name: inOrder.join(" ").replaceAll("_", " ") || name };
}
