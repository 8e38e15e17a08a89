// What a case's working folder may hold. It is in memory, and all that is written there goes into the transcript.

export const FILES = { bytes: 4 * 2 ** 20, most: 200 };
