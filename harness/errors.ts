// The two kinds of error, and how any error is put into words.

/** A wrong call or a bad file of the user's. The message names the place and the fix. Exit code 2. */
export class UsageError extends Error {}

/** A fault of ours or of the machine. It leaves the mark empty, and is never a zero. Exit code 2. */
export class GraderFault extends Error {}

const FILE_TROUBLE: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space, and run the same command again",
  EDQUOT: "the disk quota is used up. Free some space, and run the same command again",
  EFBIG: "the disk is full, or allows no larger file. Free some space, and run the same command again",
  EACCES: "permission was denied. Change its permissions, or choose another place",
  EPERM: "permission was denied. Close any program that has it open, or choose another place",
  EBUSY: "another program has it open. Close it there, and run the same command again",
  EROFS: "the disk is read-only. Choose another place",
  ENOENT: "it is not there. Check the path",
  ENOTDIR: "part of that path is a file, not a folder. Choose another place",
  EEXIST: "a file of that name is in the way. Choose another place",
  EISDIR: "it is a folder, not a file",
};

export function errorCode(error: unknown): string | undefined {
  // An error from another realm, such as one of `vm`, is no instance of our Error.
  const code: unknown = (error as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

/** Any error as a sentence for a person, with no stack trace. */
export function explainError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const trouble = FILE_TROUBLE[errorCode(error) ?? ""];
  if (trouble === undefined) return error.message;
  return `Cannot use ${(error as NodeJS.ErrnoException).path ?? "a file"}: ${trouble}.`;
}
