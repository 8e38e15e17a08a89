// The `review` command.
import openBrowser from "open";
import { type DeskOptions, startDesk } from "../desk/server.js";
import { UsageError } from "../errors.js";
import { visible } from "../report/safe-text.js";

export async function run(folder: string, options: DeskOptions & { open: boolean }): Promise<number> {
  const as = options.as?.trim().normalize();
  if (as === "") throw new UsageError('--as needs your name, such as --as "Ann Lee".');
  const { link, launchLink, who } = await startDesk(folder, { ...options, as });
  console.log(link);
  const advice = as === undefined ? " To give your name, add --as NAME." : "";
  console.error(visible(`The marking desk is at that link, for ${who}.${advice} Ctrl-C stops it.`));
  // Where no browser can be started, the link is all that is needed.
  if (options.open) (await openBrowser(launchLink).catch(() => undefined))?.on("error", () => {});
  return 0;
}
