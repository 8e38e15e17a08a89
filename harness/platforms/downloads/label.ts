// Whose an entry of a platform's download is.

/** What an entry's name says. */
export interface Label {
  platform: "moodle" | "canvas" | "blackboard" | "brightspace";
  id: string;
  name: string;
  /** The file's own path. Empty for a platform's cover sheet. */
  path: string;
  /** Which upload it is part of, where the platform keeps them all. */
  attempt?: string;
  /** When it was handed in, as an ISO time with no zone. */
  time?: string;
  late?: boolean;
  /** A student number beside the name. */
  handle?: string;
  /** Canvas's number for the file, which its feedback must carry. */
  attachment?: string;
  /** Why staff should check whose it is. */
  doubt?: string;
}
