// The class: who is left, by marker and by section, and the list of students.
import type { VNode } from "preact";
import { groupBy } from "../../collections.js";
import { count } from "../../words.js";
import type { ListedStudent } from "../views.js";
import { closeDialog, Dialog, show } from "./dialogs.js";
import { edit } from "./editing.js";
import { Key } from "./fields.js";
import { markFact } from "./marking.js";
import { hidesNames, nameOf } from "./names.js";
import { EVERYONE, type Filter, filter, goToNext, goToUnmarked, needsAttention, queue } from "./queue.js";
import { addressOfStudent, tell, theClass } from "./state.js";

function narrow(change: Partial<Filter>): void {
  filter.value = { ...filter.value, ...change };
}

function Progress({ by, none }: { by: "marker" | "section"; none: string }): VNode {
  const groups = [...groupBy(theClass().students, (student) => student[by])];
  groups.sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
  return (
    <section class="card" aria-label={`By ${by}`}>
      <h3>By {by}</h3>
      {groups.map(([name, students]) => {
        const left = students.filter(({ isLeft }) => isLeft).length;
        const isChosen = filter.value[by] === name;
        return (
          <button
            type="button"
            key={name}
            class="progress"
            aria-pressed={isChosen}
            onClick={() => narrow({ [by]: isChosen ? undefined : name })}
          >
            <span>{name || none}</span>{" "}
            <span class="soft">
              {left} of {students.length} left
            </span>
            <progress max={students.length} value={students.length - left} aria-hidden="true" />
          </button>
        );
      })}
    </section>
  );
}

function ShareDialog({ students }: { students: ListedStudent[] }): VNode {
  const share = (event: Event): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("markers")?.toString() ?? "";
    const markers = typed.split(",").flatMap((name) => name.trim() || []);
    const markerAt = (place: number): string | null =>
      markers[Math.floor((place * markers.length) / students.length)] ?? null;
    edit(
      students.map((student, place) => markFact(student, "marker", markerAt(place))),
      "sharing the students out",
    );
    tell(`Shared out ${count(students.length, "student")}.`);
    closeDialog();
  };
  return (
    <Dialog title={`Share out ${count(students.length, "student")}`}>
      <form onSubmit={share}>
        <p>The students in the list are divided evenly. Give the names that the markers use with --as.</p>
        <label class="row">
          Markers <input name="markers" defaultValue={theClass().me} placeholder="Ann, Bo, Cy" autofocus />
        </label>
        <button type="submit" class="primary">
          Share out
        </button>
      </form>
    </Dialog>
  );
}

function Row({ student }: { student: ListedStudent }): VNode {
  return (
    <tr>
      <th scope="row">
        <a href={addressOfStudent(student)}>{nameOf(student)}</a>
      </th>
      <td class="wide soft">{hidesNames.value ? "" : student.id}</td>
      <td class="wide">{student.section}</td>
      <td class="wide">{student.marker}</td>
      <td class="number">{student.total}</td>
      <td>
        <span class={student.status === "final" && !student.isLeft ? "good" : "soft"}>
          {student.isLeft && student.status !== "unreadable" ? "to mark" : student.status}
        </span>{" "}
        {needsAttention(student) && <span class="badge">needs attention</span>}
      </td>
    </tr>
  );
}

function Filters(): VNode {
  const { search, show: shown, mistake } = filter.value;
  return (
    <div class="row filters">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search (press /)"
        value={search}
        onInput={({ currentTarget }) => narrow({ search: currentTarget.value })}
        onKeyDown={({ key }) => key === "Enter" && goToNext()}
      />
      <select
        aria-label="Show"
        value={shown}
        onChange={({ currentTarget }) => narrow({ show: currentTarget.value as Filter["show"] })}
      >
        <option value="everyone">Everyone</option>
        <option value="left">Left to mark</option>
        <option value="attention">Needs attention</option>
      </select>
      <span class="soft" role="status">
        {count(queue.value.length, "student")} {mistake && `with “${mistake.title}” in ${mistake.problem}`}
      </span>
      {queue.value.length < theClass().students.length && (
        <button
          type="button"
          class="link"
          onClick={() => narrow({ ...EVERYONE, marker: undefined, section: undefined, mistake: undefined })}
        >
          Show everyone
        </button>
      )}
      <button type="button" onClick={() => show(<ShareDialog students={queue.value} />)}>
        Share out
      </button>
    </div>
  );
}

export function ClassScreen(): VNode {
  const { students, outOf, lacks } = theClass();
  const left = students.filter(({ isLeft }) => isLeft).length;
  return (
    <main class="page class">
      <div class="side">
        <section class="card">
          <p>
            <b class="big">{left}</b> of {students.length} left to mark
          </p>
          <button type="button" class="primary" onClick={goToUnmarked}>
            Next unmarked <Key name="n" />
          </button>
        </section>
        <Progress by="marker" none="No marker" />
        <Progress by="section" none="No section" />
      </div>
      <section class="card" aria-label="Students">
        {lacks.map((text) => (
          <p class="flag" key={text}>
            {text}
          </p>
        ))}
        <Filters />
        <table class="students">
          <thead>
            <tr>
              <th>Name</th>
              <th class="wide">Id</th>
              <th class="wide">Section</th>
              <th class="wide">Marker</th>
              <th class="number">Of {outOf}</th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {queue.value.map((student) => (
              <Row key={student.id} student={student} />
            ))}
          </tbody>
        </table>
      </section>
    </main>
  );
}
