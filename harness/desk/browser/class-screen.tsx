// The class: who is left, by marker and by section, and the list of students.
import type { VNode } from "preact";
import { groupBy } from "../../collections.js";
import { count } from "../../words.js";
import type { ListedStudent } from "../views.js";
import { Decisions } from "./decisions.js";
import { show } from "./dialogs.js";
import { Key } from "./fields.js";
import { hidesNames, nameOf } from "./names.js";
import { EVERYONE, type Filter, filter, goToNext, goToUnmarked, needsAttention, queue } from "./queue.js";
import { Sentence } from "./sentence.js";
import { ShareDialog } from "./share-dialog.js";
import { type SortKey, sortBy, sorting, statusWords } from "./sorting.js";
import { addressOfStudent, theClass } from "./state.js";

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

function Heading({ by, label, class: look }: { by: SortKey; label: string; class?: string }): VNode {
  const { key, isDescending } = sorting.value;
  const direction = isDescending ? "descending" : "ascending";
  return (
    <th class={look} aria-sort={key === by ? direction : undefined}>
      <button type="button" class="sort" data-repeats onClick={() => sortBy(by)}>
        {label}
      </button>
    </th>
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
        <span class={student.status === "final" && !student.isLeft ? "good" : "soft"}>{statusWords(student)}</span>{" "}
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
        <option value="low">Real work, low mark</option>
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
      <button type="button" onClick={() => show(<ShareDialog />)}>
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
            <span>
              <Sentence text={text} />
            </span>
          </p>
        ))}
        <Decisions />
        <Filters />
        <table class="students">
          <thead>
            <tr>
              <Heading by="name" label="Name" />
              <Heading by="id" label="Id" class="wide" />
              <Heading by="section" label="Section" class="wide" />
              <Heading by="marker" label="Marker" class="wide" />
              <Heading by="total" label={`Of ${outOf}`} class="number" />
              <Heading by="status" label="Status" />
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
