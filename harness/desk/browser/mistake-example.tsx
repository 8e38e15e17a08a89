// One mistake as one student made it, and everyone who made it.
import type { VNode } from "preact";
import type { MistakeGroupView } from "../views.js";
import { masked, maskedSentence, nameOf } from "./names.js";
import { studentsById } from "./state.js";
import { StudentLinks } from "./student-links.js";

export function MistakeExample({ group }: { group: MistakeGroupView }): VNode {
  const { example, line, students } = group;
  const student = studentsById.value.get(group.exampleOf);
  return (
    <>
      {example && (
        <p>
          {group.case && <span class="soft">In the case {group.case}: </span>}
          {maskedSentence(example, student)}
        </p>
      )}
      {line && student && (
        <figure class="example">
          <figcaption class="soft small">
            Line {line.line} of {masked(line.file.replace(/.*\//, ""), student)}, from {nameOf(student)}
          </figcaption>
          <code>{masked(line.code, student)}</code>
        </figure>
      )}
      <StudentLinks ids={students} />
    </>
  );
}
