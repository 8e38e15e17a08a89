// An instructor's test file has one golden, which names each test. This cuts it into a golden for each.
import { digest } from "../digest.js";
import type { Event } from "../transcript/events.js";
import { formatGolden } from "../transcript/golden.js";
import type { Companion } from "./attachments.js";
import type { ProblemSpec } from "./manifest-schema.js";
import { ROLE } from "./roles.js";

export interface Suite {
  /** That of its golden. */
  name: string;
  role: string;
  key: "tests" | "hiddenTests";
  hidden: boolean;
}

const SUITES: Suite[] = [
  { name: "tests", role: ROLE.tests, key: "tests", hidden: false },
  { name: "hidden-tests", role: ROLE.hiddenTests, key: "hiddenTests", hidden: true },
];

export function suitesOf(problem: ProblemSpec): Suite[] {
  return SUITES.filter(({ key }) => problem[key] !== undefined);
}

/** A test that has been added since the golden was recorded would otherwise never be run. */
export function stampOf({ xit }: ProblemSpec, { text }: Companion): string {
  return `# recorded from the tests with the digest ${digest(`${xit === "run"}${text}`).slice(0, 12)}\n`;
}

/** Each golden starts with the same event, which says whose tests they are. It is written once. */
export function formatSuite(goldens: readonly Event[][], stamp: string): string {
  return formatGolden(goldens.flatMap((golden, place) => golden.slice(place === 0 ? 0 : 1))) + stamp;
}

export function goldensOfSuite([first, ...rest]: readonly Event[]): Event[][] {
  const goldens: Event[][] = [];
  for (const event of rest) {
    if (event.kind === "called" && first) goldens.push([first]);
    goldens.at(-1)?.push(event);
  }
  return goldens;
}
