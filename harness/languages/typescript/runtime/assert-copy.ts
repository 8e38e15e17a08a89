// Every user of `assert` gets a copy, so that a program cannot change the one that its tests use.

type Assert = ((...args: unknown[]) => void) & Record<string, unknown>;

function copyOf(real: Assert): Assert {
  return Object.assign((...args: unknown[]) => real(...args), real);
}

export function assertCopy(isStrict: boolean): Assert {
  const real: Assert = require("node:assert");
  const strict = copyOf(real.strict as Assert);
  strict.strict = strict;
  return isStrict ? strict : Object.assign(copyOf(real), { strict });
}
