// How V8 is tuned in a sandbox. Most programs are over before its usual effort could pay for itself.

/** Node 20's. Later engines name these flags otherwise, and Node refuses to start with one that it does not know. */
const IS_NODE_20 = process.versions.v8.startsWith("11.3.");

export const ENGINE_FLAGS: readonly string[] = [
  // Background threads cost more CPU than they save.
  "--single-threaded-gc",
  // The heap starts tiny, and would be collected dozens of times.
  "--min-semi-space-size=4",
  "--initial-old-space-size=80",
  // Optimise later, and keep Node's own hash tables as they come.
  ...(IS_NODE_20 ? ["--interrupt-budget=1500000", "--no-rehash-snapshot"] : []),
];
