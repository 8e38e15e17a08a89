// Some students' names, each a link to their work. A long list is folded.
import { Fragment, type VNode } from "preact";
import { hidesNames, nameOf } from "./names.js";
import { addressOfStudent, studentsById } from "./state.js";

const NAMES_SHOWN = 12;

export function StudentLinks({ ids }: { ids: readonly string[] }): VNode {
  const students = ids.flatMap((id) => studentsById.value.get(id) ?? []);
  if (hidesNames.value) students.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const links = students.map((student, place) => (
    <Fragment key={student.id}>
      {place > 0 && ", "}
      <a href={addressOfStudent(student)}>{nameOf(student)}</a>
    </Fragment>
  ));
  if (links.length <= NAMES_SHOWN) return <p class="small">{links}</p>;
  return (
    <details class="small">
      <summary>All {links.length} names</summary>
      {links}
    </details>
  );
}
