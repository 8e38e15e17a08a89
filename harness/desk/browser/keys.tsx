// The keyboard.
import type { StudentView } from "../views.js";
import { closeDialog, Dialog, show } from "./dialogs.js";
import { moveSelection, numbered, openRemark, selection, startRemark, toggleDone } from "./marking.js";
import { closeMending, mendedProblem, startMending } from "./mending/open-mend.js";
import { hidesNames } from "./names.js";
import { goToAppeal, goToLow, goToNext, goToPrevious, goToUnmarked } from "./queue.js";
import { RunDialog } from "./run-dialog.js";
import { arrived, classView, go, openStudent, wantedStudent } from "./state.js";
import { undo } from "./undo.js";

interface Shortcut {
  keys: string[];
  /** As the help shows them. */
  shown?: string;
  does: string;
  /** Whether it works beside a running program. Any other key is taken to be meant for the program. */
  besideRun?: boolean;
  anywhere?(): void;
  onStudent?(student: StudentView, event: KeyboardEvent): void;
}

function focusOn(selector: string): void {
  const field = document.querySelector<HTMLInputElement>(selector);
  field?.focus();
  field?.select();
}

export function toggleNames(): void {
  hidesNames.value = !hidesNames.value;
}

function search(): void {
  go("#/");
  // The list is drawn in a microtask.
  queueMicrotask(() => queueMicrotask(() => focusOn("input[type=search]")));
}

const SHORTCUTS: Shortcut[] = [
  { keys: ["n"], does: "Go to the next unmarked student", anywhere: goToUnmarked },
  { keys: ["j"], does: "Go to the next student in the list", anywhere: goToNext },
  { keys: ["k"], does: "Go to the previous one", anywhere: goToPrevious },
  {
    keys: [..."123456789"],
    shown: "1 to 9",
    does: "Apply a rubric item or a kept comment, or take it off",
    onStudent: (student, { key, repeat }) => repeat || numbered.value[Number(key) - 1]?.apply(student),
  },
  { keys: ["m"], does: "Type the staff mark", besideRun: true, onStudent: () => focusOn("input.mark") },
  {
    keys: ["ArrowUp", "ArrowDown"],
    shown: "↑ ↓",
    does: "Choose a line. With Shift, choose several",
    besideRun: true,
    onStudent: (student, { key, shiftKey }) => moveSelection(student, key === "ArrowUp" ? -1 : 1, shiftKey),
  },
  { keys: ["c"], does: "Comment on the chosen lines, or on the whole work", besideRun: true, onStudent: startRemark },
  {
    keys: ["o"],
    does: "Type the overall comment",
    besideRun: true,
    onStudent: () => focusOn("[aria-label='Overall comment']"),
  },
  { keys: ["d"], does: "Say that you are done reading this student", onStudent: toggleDone },
  { keys: ["r"], does: "Run the program", onStudent: (student) => show(<RunDialog student={student} />) },
  { keys: ["l"], does: "Go to the next student with real work and a low mark", anywhere: goToLow },
  {
    keys: ["e"],
    does: "Edit the code, to mend it. Ctrl+Enter runs it, and Ctrl+S saves the patch",
    onStudent: startMending,
  },
  { keys: ["p"], does: "Go to the next appeal", anywhere: goToAppeal },
  {
    keys: ["a"],
    does: "Accept the appeal",
    onStudent: () => document.querySelector<HTMLElement>(".appeal .accept")?.click(),
  },
  { keys: ["x"], does: "Decline the appeal, with a reason", onStudent: () => focusOn(".appeal .reason") },
  { keys: ["u"], shown: "u, Ctrl+Z", does: "Undo", anywhere: undo },
  { keys: ["h"], does: "Hide names, or show them", anywhere: toggleNames },
  { keys: ["/"], does: "Search the class", anywhere: search },
  { keys: ["?"], does: "Show these keys", anywhere: showKeys },
  { keys: [], shown: "Esc", does: "Leave a field, or close what is open" },
];

export function showKeys(): void {
  show(
    <Dialog title="Keys">
      <table>
        <tbody>
          {SHORTCUTS.map(({ keys, shown, does }) => (
            <tr key={does}>
              <th scope="row">
                <kbd>{shown ?? keys[0]}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>,
  );
}

/** Leaves or closes one thing, which is the one that the marker is in. */
function leave(target: HTMLElement): void {
  if (target.closest("dialog") || document.querySelector("dialog:modal")) closeDialog();
  else if (mendedProblem.value !== undefined) closeMending();
  else if (openRemark.value) openRemark.value = undefined;
  else if (target === document.body) selection.value = undefined;
  target.blur();
}

export function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isCommand = event.ctrlKey || event.metaKey;
  if (!classView.value || event.isComposing) return;
  if (event.key === "Escape" || (isCommand && event.key === "Enter")) leave(target);
  const isTyping = target.matches("textarea, select, .code-editor, input:not([type=checkbox])");
  if (isTyping || target.closest("dialog") || document.querySelector("dialog:modal") || event.altKey) return;
  const key = isCommand ? event.key === "z" && "u" : event.key;
  const { anywhere, onStudent, besideRun } = SHORTCUTS.find(({ keys }) => key && keys.includes(key)) ?? {};
  if (document.querySelector("dialog.drawer") && !besideRun) {
    const isCharacter = !isCommand && event.key.trim().length === 1;
    if (isCharacter) document.querySelector<HTMLElement>(".drawer .keyboard")?.focus();
    return;
  }
  if (!anywhere && !(onStudent && wantedStudent.value)) return;
  event.preventDefault();
  anywhere?.();
  const wanted = wantedStudent.value?.id;
  const act = (): void => {
    if (openStudent.value && openStudent.value.id === wanted) onStudent?.(openStudent.value, event);
  };
  // A key that is pressed while the next student is on the way is meant for that student.
  if (openStudent.value) act();
  else arrived().then(act);
}
