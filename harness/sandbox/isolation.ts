// The two levels of isolation, and the start of every bubblewrap command.
import { normalize } from "node:path";

export const ISOLATIONS = ["os", "node"] as const;
export type Isolation = (typeof ISOLATIONS)[number];

/** Bubblewrap's arguments for a world with no network, no other process, and only these paths, to read. */
export function worldWith(paths: readonly string[]): string[] {
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...paths.flatMap((path) => ["--ro-bind-try", path, normalize(path)]),
  ];
}

const NOBODY = 65534;

/** Where there is no bubblewrap, root at least hands a student's code to a user who owns nothing. */
export function otherUser(isolation: Isolation): number | undefined {
  return isolation !== "os" && process.platform === "linux" && process.getuid?.() === 0 ? NOBODY : undefined;
}
