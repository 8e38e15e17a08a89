// The student's files, with the grader's findings and staff's comments under their lines.
import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { groupBy } from "../../collections.js";
import type { FileView, StudentView } from "../views.js";
import { get } from "./api.js";
import { codeOf } from "./code.js";
import { signed } from "./describe.js";
import { Problem, useAsking } from "./dialogs.js";
import { Key } from "./fields.js";
import { openRemark, selectedLines, selection, startRemark } from "./marking.js";
import { AppealCard } from "./mending/appeal-card.js";
import { hidesNames, masked } from "./names.js";
import { type Remark, RemarkCard } from "./remarks.js";

interface Finding {
  file: string;
  line: number;
  title: string;
  message: string;
}

function findingsOf({ problems, requirements }: StudentView): Finding[] {
  const mistakes = problems
    .flatMap((problem) => problem.mistakes)
    .flatMap(({ places: [place], title, cost, price = cost, message }) =>
      place
        ? { ...place, title: price === 0 && cost > 0 ? `${title}, waived` : `${title} ${signed(-price)}`, message }
        : [],
    );
  const unmet = requirements.flatMap(({ id, findings }) =>
    findings.flatMap(({ place, message }) => (place ? { ...place, title: id, message } : [])),
  );
  return [...mistakes, ...unmet];
}

function lineAt(node: Node | null | undefined): number | undefined {
  const element = node instanceof Element ? node : node?.parentElement;
  return Number(element?.closest<HTMLElement>("[data-line]")?.dataset.line) || undefined;
}

/** A click chooses a line, and a drag or a click with Shift chooses several. */
function chooseLines(file: string, { target, shiftKey }: MouseEvent): void {
  const head = lineAt(target as Node);
  if (head === undefined || (target as Element).closest("button")) return;
  const dragged = getSelection();
  const from = shiftKey && selection.value?.file === file ? selection.value.anchor : undefined;
  const start = dragged?.isCollapsed === false && (target as Element).closest(".file")?.contains(dragged.anchorNode);
  selection.value = { file, anchor: from ?? (start ? lineAt(dragged.anchorNode) : undefined) ?? head, head };
}

interface FileProps {
  file: FileView;
  student: StudentView;
  remarks: Remark[];
}

function Lines({ file, student, remarks }: FileProps): VNode {
  const { path } = file;
  const code = useMemo(() => codeOf(file, student), [student.id, student.work, path, hidesNames.value]);
  const own = remarks.filter(({ lines }) => lines?.file === path);
  const under = groupBy(own, ({ lines }) => Math.min(lines?.to ?? 0, code.length));
  const findings = groupBy(
    findingsOf(student).filter((finding) => finding.file === path),
    ({ line }) => line,
  );
  const chosen = selection.value?.file === path ? selectedLines() : undefined;
  const head = chosen && selection.value?.head;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector(`[data-line="${head}"]`)?.scrollIntoView({ block: "nearest" }), [head]);
  const lookOf = (line: number): string => {
    const covers = (lines: Remark["lines"]): boolean => lines !== undefined && lines.from <= line && line <= lines.to;
    if (covers(chosen)) return "chosen";
    if (own.some(({ lines }) => covers(lines))) return "commented";
    return findings.has(line) ? "found" : "";
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys do the same
    <div class="lines" ref={box} onMouseUp={(event) => chooseLines(path, event)}>
      {code.map((text, index) => {
        const line = index + 1;
        return (
          <Fragment key={line}>
            <div class={`line ${lookOf(line)}`} data-line={line}>
              {text}
              {line === head && !openRemark.value && (
                <button type="button" class="primary" onClick={startRemark}>
                  Comment <Key name="c" />
                </button>
              )}
            </div>
            {findings.get(line)?.map(({ title, message }) => (
              <p class="finding" key={title + message}>
                <b>{title}</b> {masked(message, student)}
              </p>
            ))}
            {under.get(line)?.map((remark) => (
              <RemarkCard key={remark.fact.key} remark={remark} student={student} />
            ))}
          </Fragment>
        );
      })}
    </div>
  );
}

function FoldedFile({ path, student, remarks }: Omit<FileProps, "file"> & { path: string }): VNode {
  const [{ answer: file, trouble }, ask] = useAsking<FileView>();
  const load = (): unknown => file ?? ask(get("file", { id: student.id, path }));
  return (
    <>
      {file ? (
        <Lines file={file} student={student} remarks={remarks} />
      ) : (
        <button type="button" class="link" onClick={load}>
          Show this file
        </button>
      )}
      <Problem text={trouble} />
    </>
  );
}

function SourceFile({ path, ...rest }: Omit<FileProps, "file"> & { path: string }): VNode {
  const { student } = rest;
  // A file that is opened and then commented on stays as it is, so that the typing in it is not disturbed.
  const isFolded = useMemo(() => student.otherPaths.includes(path), []);
  const file = student.files.find((own) => own.path === path);
  return (
    <section class="file" aria-label={masked(path, student)}>
      <h3>{masked(path, student)}</h3>
      {file && !isFolded ? <Lines file={file} {...rest} /> : <FoldedFile path={path} {...rest} />}
    </section>
  );
}

export function Source({ student, remarks }: Omit<FileProps, "file">): VNode {
  const paths = useMemo(() => [...student.files.map(({ path }) => path), ...student.otherPaths], [student.work]);
  return (
    <div class="source">
      {student.appeals.map((appeal) => (
        <AppealCard key={appeal.key} student={student} appeal={appeal} />
      ))}
      {paths.map((path) => (
        <SourceFile key={`${student.work} ${path}`} path={path} student={student} remarks={remarks} />
      ))}
      {paths.length === 0 && <p class="empty">There is no work to show.</p>}
    </div>
  );
}
