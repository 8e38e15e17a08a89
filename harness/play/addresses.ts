// What the server of a page and its companion in the browser say to each other, and where.

export const ADDRESSES = {
  companion: "/dicegrade-companion.js",
  /** Takes a PageError, and answers with the words to show. */
  errors: "/dicegrade-errors",
  /** Answers with the version of the files. The companion's own address has that of the page. */
  version: "/dicegrade-version",
};

export interface PageError {
  message: string;
  stack: string;
  isRejection: boolean;
  /** The last few searches for an element that found none. */
  misses: { selector: string; stack: string }[];
}
