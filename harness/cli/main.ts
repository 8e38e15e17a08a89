// Each command's code is loaded only when it is run, so that `check` does not wait for the others.
import { Command, CommanderError, Option } from "commander";
import { SERVE_COMMAND } from "../class-run/processes/messages.js";
import { errorCode, explainError, GraderFault, UsageError } from "../errors.js";
import { packageFile } from "../installation.js";
import { CONFIRMABLE, FORGETTABLE } from "../staff/options.js";
import { assignmentOption, disposableOption, isolationOption, oneOf, repeated, wholeNumber } from "./options.js";
import { swallowedFlagHint } from "./shell.js";

const program = new Command("dicegrade")
  .description(
    "Grades beginners' TypeScript, JavaScript and C++ programs with scripted dice, scripted typing and golden transcripts.",
  )
  .version(packageFile().version)
  .showSuggestionAfterError()
  .exitOverride();

/** A command's module. It gives the exit code. */
type Runner = { run(...args: never[]): Promise<number> };

function command(usage: string, description: string, load: () => Promise<Runner>): Command {
  return program
    .command(usage)
    .description(description)
    .action(async (...args: unknown[]) => {
      process.exitCode = await (await load()).run(...(args as never[]));
    });
}

/** A command that runs programs of an assignment. */
function running(usage: string, description: string, load: () => Promise<Runner>): Command {
  return command(usage, description, load).addOption(assignmentOption()).addOption(isolationOption());
}

function withClassOutput(base: Command): Command {
  return base
    .requiredOption("--out <dir>", "the folder for the gradebook, the pages and the stored results")
    .option("--roster <csv>", "Moodle's worksheet, or Canvas's or Brightspace's grade export, to be filled in")
    .option("--marks <csv>", "a marks sheet that staff have filled in (can be repeated)", repeated)
    .option("--deadline <time>", 'the deadline, such as "2027-03-05 23:59 America/Denver"')
    .option("--roster-column <name>", "the roster's column to fill in")
    .option("--export-pending", "fill the roster in even where staff marks are pending")
    .addOption(
      new Option(
        "--confirm <what>",
        "let all marks in doubt stand, say that untimed work was on time, or forgive what old kits lacked",
      )
        .choices(CONFIRMABLE)
        .argParser(oneOf(CONFIRMABLE)),
    )
    .addOption(
      new Option("--forget <what>", "clear something that the results folder remembers")
        .choices(FORGETTABLE)
        .argParser(oneOf(FORGETTABLE)),
    )
    .option("-y, --yes", "do not ask before forgetting marks")
    .option("--restore-marks", "put back the marks that were forgotten");
}

running("check [path]", "grade one submission, from a folder or a zip", () => import("./check.js"))
  .addOption(disposableOption())
  .option("--problem <id>", "judge this problem's cases alone")
  .option("--case <name>", "judge this case alone")
  .option("--json", "print the result as JSON, and nothing else")
  .option("--watch", "check again on each save")
  .option("--junit <file>", "also write JUnit XML")
  .option("--html <file>", "also write one HTML page")
  .option("--classroom50 <file>", "also write Classroom 50's result.json");

running("play [path]", "run a problem for real", () => import("./play.js"))
  .addOption(disposableOption())
  .option("--problem <id>", "the problem to run (default: the one with the most points)")
  .option("--seed <n>", "roll the dice of this seed", wholeNumber(0, 2 ** 32 - 1))
  .option("--case <name>", "take the calls, arguments and files from this case (default: the first)")
  .option("--args <text...>", "the command-line arguments to run it with")
  .option("--save <file>", "save the game as the terminal showed it")
  .option("--save-case <name>", "add the game to the assignment as a case")
  .option("--port <n>", "for a page, the port to serve it on", wholeNumber(0, 65_535));

running("zip [path]", "build the zip to hand in, and check it", () => import("./zip.js"))
  .addOption(disposableOption())
  .option("--first <name>", "your first name")
  .option("--last <name>", "your last name")
  .option("--revision <n>", "for a second or later upload, its number", wholeNumber(2, 999));

withClassOutput(
  running("grade <path>", "grade a class, from a platform's download or a folder", () => import("./grade.js")),
)
  .option(
    "--jobs <n>",
    "how many to grade at a time (default: one for each core, as far as memory allows)",
    wholeNumber(1, 256),
  )
  .option("--appeals <path>", "students' corrected work, as a download or a folder, for staff to accept or decline")
  .option("--shard <i/n>", "grade only the i-th of n shares of the class")
  .addOption(disposableOption());

withClassOutput(
  command(
    "merge <dirs...>",
    "join the shards of one class, or copies that were marked apart",
    () => import("./merge.js"),
  ),
);

running("review <results>", "mark a class in the browser", () => import("./review.js"))
  .option("--as <name>", "your name, which is kept with each change (default: your login)")
  .option("--port <n>", "the port to serve it on", wholeNumber(0, 65_535))
  .option("--hide-names", "start with the students' names hidden")
  .option("--no-open", "only print the link");

command("similar <results>", "list the pairs of students whose work is most alike", () => import("./similar.js"))
  .option("--also <results...>", "compare with these results of earlier terms too")
  .option("-a, --assignment <id or path>", "the assignment, if the results folder has no copy of it")
  .option("--json", "print the pairs as JSON");

command("term <results...>", "join several assignments' marks into one sheet", () => import("./term.js"))
  .requiredOption("--out <file>", "the CSV file to write")
  .option("--weight <assignment=n>", "what an assignment counts for (can be repeated; default: its points)", repeated)
  .option(
    "--same <a,b>",
    "results folders that are versions of one assignment, and fill one column (can be repeated)",
    repeated,
  )
  .option("--drop <n>", "how many of each student's lowest marks to drop", wholeNumber(0, 1000))
  .option("--keep <assignment>", "an assignment that is never dropped (can be repeated)", repeated);

command("new <dir>", "make an assignment to edit", () => import("./new.js")).option(
  "--from <id or path>",
  "start from a copy of this assignment, or of an example such as script, files or tests",
);

command("import <source>", "make an assignment from tests that you already have", () => import("./import.js"))
  .requiredOption("--out <dir>", "the folder to make it in")
  .option("--file <name>", "the file that students hand in, which gives the language")
  .option("--solution <path>", "a solution, as a file or a folder, to prove that the tests can be passed")
  .addOption(isolationOption());

running("record", "write the goldens from the reference", () => import("./record.js"))
  .option("--fit", "trim or extend the cases' dice and typing to fit the reference")
  .option("--dry-run", "show what would change, and write nothing")
  .option("-y, --yes", "do not ask before rewriting a golden");

running("verify", "prove that an assignment is sound", () => import("./verify.js"));

running("audit", "find wrong programs that the cases would let through", () => import("./audit.js")).option(
  "--write",
  "add the cases that close the gaps",
);

command(
  "handout",
  "build the student's kit, an update of it, a Gradescope autograder or CodeRunner questions",
  () => import("./handout.js"),
)
  .addOption(assignmentOption())
  .requiredOption("--out <dir>", "the folder to build it in")
  .addOption(
    new Option("--for <reader>", "what to build")
      .choices(["student", "update", "gradescope", "coderunner"])
      .default("student"),
  );

program
  .command("gradescope <root>", { hidden: true })
  .description("what run_autograder runs")
  .action(async (root: string) => {
    process.exitCode = await (await import("./gradescope.js")).run(root);
  });

program.command(SERVE_COMMAND, { hidden: true }).action(async () => {
  await (await import("../class-run/processes/serve.js")).serveGrading();
});

async function fail(error: unknown): Promise<void> {
  const known = error instanceof UsageError || error instanceof GraderFault || errorCode(error) !== undefined;
  const text = process.env.DICEGRADE_DEBUG && error instanceof Error ? (error.stack ?? "") : explainError(error);
  const { withoutLogCommands, visibleLines } = await import("../report/safe-text.js");
  const blame =
    error instanceof UsageError || (known && !(error instanceof GraderFault))
      ? ""
      : "\nThis is a fault of dicegrade or of this machine, not of the submission. No mark was given.";
  process.stderr.write(`dicegrade: ${withoutLogCommands(visibleLines(text))}${blame}\n`, () => process.exit(2));
}

// Exiting, rather than dying of the signal, runs the hooks that stop our child processes.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
process.on("uncaughtException", fail);
// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => (errorCode(error) === "EPIPE" ? process.exit() : fail(error)));

const hint = swallowedFlagHint(process.env);
if (hint) console.error(hint);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else fail(error);
});
