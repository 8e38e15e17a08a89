// Stands in for staff's commands in the bundle that a kit has.
import { UsageError } from "../errors.js";

export async function run(): Promise<number> {
  throw new UsageError("This command is for staff, and a kit does not have it. Use a full installation of dicegrade.");
}
