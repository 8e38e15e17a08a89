// What the server of a page and its companion in the browser say to each other, and where.

export const ADDRESSES = {
  companion: "/dicegrade-companion.js",
  /** Takes a PageError, and answers with the words to show. */
  errors: "/dicegrade-errors",
  /** A stream with one event for each save. */
  saves: "/dicegrade-saves",
};

export interface PageError {
  message: string;
  stack: string;
  isRejection: boolean;
}
