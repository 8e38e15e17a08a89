// Every address of the desk.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { republish } from "../class-run/republish.js";
import { digest } from "../digest.js";
import { explainError, UsageError } from "../errors.js";
import { truePath } from "../files/paths.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import { installed } from "../installation.js";
import { LIMITS } from "../submission/limits.js";
import { changesSchema, saveChanges } from "./changes.js";
import { classView, effectsOf } from "./class-view.js";
import type { Bindings, Guard } from "./guard.js";
import { appealView, mendStart, mendTrial } from "./mend-views.js";
import type { Mender } from "./mender.js";
import type { OpenClass } from "./open-class.js";
import { PageHost } from "./page-host.js";
import type { Programs } from "./programs.js";
import type { SimilarWork } from "./similar.js";
import { fileOf, studentView } from "./student-view.js";
import type { Written } from "./views.js";

const LARGEST_REQUEST = 8 * 2 ** 20;
const RUNS_SHOWN = 5;
const ASSETS = {
  "desk.js": "text/javascript; charset=utf-8",
  "editor.js": "text/javascript; charset=utf-8",
  "desk.css": "text/css; charset=utf-8",
};

const programSchema = z.object({ student: z.string(), problem: z.string() });
const seededSchema = programSchema.extend({
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1),
});
const playSchema = seededSchema.extend({
  typed: z.array(z.string()),
  isEnded: z.boolean(),
  call: z.string().optional(),
});
const trialSchema = z.object({ problem: z.string(), mistake: z.string(), cost: z.number().min(0).nullable() });
const countSchema = z.int().min(1).max(99);
const mendSchema = programSchema.extend({
  texts: z.record(z.string(), z.string().max(LIMITS.fileBytes)),
  mistakes: countSchema.optional(),
  rejected: z.array(z.string()),
});
const appealSchema = z.object({ student: z.string(), key: z.string(), mistakes: z.record(z.string(), countSchema) });
const writeSchema = z.object({ exportPending: z.boolean(), readsSheet: z.boolean() });

/** Tells one marker's desk on one folder from any other. What a browser has kept unsaved goes only to the same desk. */
export function deskKey({ folder }: OpenClass): string {
  return digest(`${truePath(folder.out)}\n${folder.record.who}`).slice(0, 16);
}

function shell(token: string, key: string, hideNames: boolean): string {
  return `<!doctype html>
<html lang="en" data-desk="${key}" data-hide-names="${hideNames}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>dicegrade</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/desk.css?token=${token}">
<script type="module" src="/desk.js?token=${token}"></script>
<body></body>
</html>`;
}

async function bodyOf<Schema extends z.ZodType>(context: Context, schema: Schema): Promise<z.infer<Schema>> {
  const parsed = schema.safeParse(await context.req.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new UsageError("The desk did not understand this request. Load its page again.");
}

async function write({ folder }: OpenClass, wishes: z.infer<typeof writeSchema>): Promise<Written> {
  const marks = wishes.readsSheet ? folder.readings.unreadInFolder() : [];
  const published = await republish(folder.out, folder.record.who, { exportPending: wishes.exportPending, marks });
  return {
    files: [...published.written, "students"].map((name) => join(truePath(folder.out), name)),
    notes: [...(folder.needsUpgrade || wishes.readsSheet ? published.notices : []), ...published.flags],
    steps: published.uploadSteps,
    history: published.history.slice(0, RUNS_SHOWN),
  };
}

export function routesOf(
  open: OpenClass,
  programs: Programs,
  mender: Mender,
  similar: SimilarWork,
  guard: Guard,
  hideNames: boolean,
): Hono<Bindings> {
  const app = new Hono<Bindings>();
  const pages = new PageHost();
  const asked = (context: Context): MarkedStudent => open.student(context.req.query("id") ?? "");
  app.onError((error, context) => context.text(explainError(error), error instanceof UsageError ? 400 : 500));
  app.use(guard.check, bodyLimit({ maxSize: LARGEST_REQUEST }));
  app.get("/", (context) => context.html(shell(guard.token, deskKey(open), hideNames)));
  for (const [name, type] of Object.entries(ASSETS)) {
    const text = readFileSync(installed("dist", "desk", name), "utf8");
    app.get(`/${name}`, (context) => context.body(text, 200, { "content-type": type }));
  }

  app.use("/api/*", (_context, next) => open.refresh().then(next));
  app.get("/api/class", (context) =>
    context.json(context.req.query("known") === open.version ? null : classView(open)),
  );
  app.get("/api/student", (context) => context.json(studentView(asked(context), open)));
  app.get("/api/file", (context) => context.json(fileOf(asked(context), context.req.query("path") ?? "")));
  app.get("/api/similar", async (context) => context.json(await similar.list()));
  app.get("/api/pair", async (context) => context.json(await similar.pair(context.req.query("key") ?? "")));
  app.post("/api/save", async (context) => {
    const changes = await bodyOf(context, changesSchema);
    const answer = await saveChanges(changes, open);
    const taken = changes.filter(({ id }) => !answer.refused[id]).map(({ fact }) => fact);
    const changed = taken.flatMap((fact) => (fact.kind === "patch" || fact.kind === "decision" ? fact.student : []));
    if (changed.length > 0) await mender.catchUp(changed.map((id) => open.student(id)));
    return context.json(answer);
  });
  app.get("/api/mend", (context) => context.json(mendStart(asked(context), context.req.query("problem") ?? "")));
  app.post("/api/mend", async (context) =>
    context.json(await mendTrial(await bodyOf(context, mendSchema), open, mender)),
  );
  app.post("/api/appeal", async (context) =>
    context.json(await appealView(await bodyOf(context, appealSchema), open, mender)),
  );
  app.post("/api/effects", async (context) => context.json(effectsOf(open, await bodyOf(context, trialSchema))));
  app.post("/api/write", async (context) => {
    await mender.catchUp(open.everyone());
    return context.json(await write(open, await bodyOf(context, writeSchema)));
  });
  app.post("/api/play", async (context) => context.json(await programs.play(await bodyOf(context, playSchema))));
  app.post("/api/replay", async (context) => {
    const { student, problem, name } = await bodyOf(context, programSchema.extend({ name: z.string() }));
    return context.json(await programs.replay(student, problem, name));
  });
  app.post("/api/page", async (context) => {
    const { student, problem, seed } = await bodyOf(context, seededSchema);
    return context.json(await pages.serve(await programs.programOf(student, problem), seed));
  });
  return app;
}
