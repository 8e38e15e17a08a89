// The questions about students' own words. One answer stands for the whole class.
import type { VNode } from "preact";
import { count } from "../../words.js";
import type { Marking, QuestionView } from "../views.js";
import { byline } from "./describe.js";
import { edit, versionsLike } from "./editing.js";
import { Trouble } from "./fields.js";
import { maskedSentence } from "./names.js";
import { studentsById, theClass } from "./state.js";
import { StudentLinks } from "./student-links.js";

function answerFact({ problem, mistake, own, expected }: QuestionView): Marking<"answer"> {
  return { kind: "answer", problem, mistake, own, expected, value: null };
}

export function isUnanswered(question: QuestionView): boolean {
  return versionsLike(answerFact(question)).length !== 1;
}

export function QuestionCard({ question }: { question: QuestionView }): VNode {
  const blank = answerFact(question);
  const [answer, another] = versionsLike(blank);
  const choice = (value: boolean, label: string): VNode => {
    const isChosen = !another && answer?.fact.value === value;
    const choose = (): void => edit([{ ...blank, value: isChosen ? null : value }], "the answer on some words");
    return (
      <button type="button" class={isChosen ? "primary" : ""} aria-pressed={isChosen} onClick={choose}>
        {label}
      </button>
    );
  };
  const own = maskedSentence(question.own, studentsById.value.get(question.students[0] ?? ""));
  return (
    <section class="card" aria-label={`A question on words in ${question.problem}`}>
      <h3>
        Does “{own}” mean the same as “{question.expected}”?
      </h3>
      <p class="soft small">
        {count(question.students.length, "student")} put it this way in {question.problem}. If it does, it is a slip. If
        not, it is a wrong answer.
      </p>
      <StudentLinks ids={question.students} />
      <p class="actions">
        {choice(true, "It means the same")} {choice(false, "It is wrong")}{" "}
        {answer && !another && <span class="soft small">{byline(answer)}</span>}
      </p>
      <Trouble like={blank} />
    </section>
  );
}

export function Questions({ showsAll }: { showsAll: boolean }): VNode {
  const shown = theClass().questions.filter((question) => showsAll || isUnanswered(question));
  return (
    <>
      {shown.map((question) => (
        <QuestionCard key={`${question.problem} ${question.mistake}`} question={question} />
      ))}
    </>
  );
}
