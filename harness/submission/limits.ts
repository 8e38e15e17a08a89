// How much of one student's hand-in is read.

export const MB = 2 ** 20;

export const LIMITS = {
  fileBytes: MB / 2,
  totalBytes: 16 * MB,
  files: 5000,
  pathLength: 500,
  archiveBytes: 200 * MB,
  /** This counts what is skipped unread, such as node_modules, too. */
  archiveEntries: 80_000,
};
