// What the parts that call into a console program are given of its case.
import type { Context } from "node:vm";
import type { Clock } from "./clock.js";
import type { Loader } from "./loader.js";
import type { Stage } from "./stage.js";

export interface Scene extends Stage {
  realm: Context;
  loader: Loader;
  clock: Clock;
  /** Lets every promise callback run. Meanwhile the case is not taken to be at rest. */
  settle(): Promise<void>;
}
