// What the server has said, and where in the desk the marker is.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ClassView, ListedStudent, StudentView } from "../views.js";
import { get, wordsFor } from "./api.js";

/** As in the address: a screen's name, and then what it shows. */
export const route: Signal<string[]> = signal(routeIn(location.hash));
export const classView: Signal<ClassView | undefined> = signal();
/** The student who was loaded last. The next one may be on the way. */
export const studentView: Signal<StudentView | undefined> = signal();
/** Why the server could not be asked. */
export const readTrouble: Signal<string> = signal("");
/** A few words on what just happened. */
export const news: Signal<string> = signal("");

const NEWS_MILLISECONDS = 4000;

export const studentsById: ReadonlySignal<Map<string, ListedStudent>> = computed(
  () => new Map(classView.value?.students.map((student) => [student.id, student])),
);

export const wantedStudent: ReadonlySignal<ListedStudent | undefined> = computed(() => {
  const [screen, alias] = route.value;
  return screen === "student" ? classView.value?.students.find((student) => student.alias === alias) : undefined;
});

/** The student whom the keys are about. There is none while another is on the way. */
export const openStudent: ReadonlySignal<StudentView | undefined> = computed(() =>
  studentView.value?.id === wantedStudent.value?.id ? studentView.value : undefined,
);

/** For screens, which are drawn only once the class has come. */
export function theClass(): ClassView {
  return classView.value as ClassView;
}

function routeIn(hash: string): string[] {
  return hash.split("/").slice(1);
}

/** Answers can overtake each other. One is used only if none that was asked for later has been. */
function inOrder<Answer>(use: (answer: Answer) => void): (asking: Promise<Answer>) => Promise<void> {
  let [asked, used] = [0, 0];
  return async (asking) => {
    const turn = ++asked;
    const answer = await asking;
    if (turn < used) return;
    used = turn;
    use(answer);
  };
}

const takeClass = inOrder((view: ClassView | null) => {
  if (view) classView.value = view;
});
const takeStudent = inOrder((view: StudentView) => {
  studentView.value = view;
});

/** The students who are likely to be next. They are good only for the version of the class that they were asked under. */
let ahead = new Map<string, Promise<StudentView | undefined>>();

function keyAhead(id: string): string {
  return `${classView.value?.version} ${id}`;
}

export function fetchAhead(ids: readonly string[]): void {
  const viewOf = (id: string): Promise<StudentView | undefined> =>
    ahead.get(keyAhead(id)) ?? get<StudentView>("student", { id }).catch(() => undefined);
  ahead = new Map([...new Set(ids)].map((id) => [keyAhead(id), viewOf(id)]));
}

async function loadStudent(early?: Promise<StudentView | undefined>): Promise<void> {
  const id = wantedStudent.value?.id;
  if (id === undefined) return;
  const ask = (): Promise<StudentView> => get("student", { id });
  await takeStudent(early ? early.then((view) => view ?? ask()) : ask());
}

/** Tells whether it worked. */
async function telling(work: Promise<void>): Promise<boolean> {
  try {
    await work;
    readTrouble.value = "";
  } catch (error) {
    readTrouble.value = wordsFor(error);
  }
  return readTrouble.value === "";
}

/** Fetches whatever has changed. */
export function reload(): Promise<boolean> {
  const load = async (): Promise<void> => {
    const known = classView.value?.version ?? "";
    const isStale = readTrouble.value !== "";
    await takeClass(get("class", { known }));
    if (classView.value?.version !== known || isStale || !openStudent.value) await loadStudent();
  };
  return telling(load());
}

/** The same, when something is known to have changed. */
export function reloadAll(): Promise<boolean> {
  return telling(Promise.all([takeClass(get("class", { known: "" })), loadStudent()]).then(() => {}));
}

let arrival: Promise<unknown> = Promise.resolve();

/** Resolves when the student who was last gone to has come, or cannot. */
export function arrived(): Promise<unknown> {
  return arrival;
}

function follow(): void {
  route.value = routeIn(location.hash);
  if (wantedStudent.value) arrival = telling(loadStudent(ahead.get(keyAhead(wantedStudent.value.id))));
}

export function addressOfStudent({ alias }: Pick<ListedStudent, "alias">): string {
  return `#/student/${alias}`;
}

export function go(address: string): void {
  if (location.hash !== address) history.pushState(null, "", address);
  follow();
}

addEventListener("popstate", follow);

let newsTimer: ReturnType<typeof setTimeout> | undefined;

export function tell(text: string): void {
  news.value = text;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news.value = "";
  }, NEWS_MILLISECONDS);
}
