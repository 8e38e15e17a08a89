// Shares out the students who are left to mark. What it would do is shown first.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../words.js";
import type { ListedStudent } from "../views.js";
import { SHELF, withStorage } from "./api.js";
import { closeDialog, Dialog } from "./dialogs.js";
import { edit } from "./editing.js";
import { markFact } from "./marking.js";
import { queue } from "./queue.js";
import { isSameMarker, markersIn, shareOut } from "./sharing.js";
import { tell, theClass } from "./state.js";

const KEY = `${SHELF} markers`;

/** Those who were named here last, and anyone else who has students still to mark. */
function usualMarkers(): string {
  const { students, me } = theClass();
  const busy = students.flatMap(({ isLeft, isBegun, marker }) => (isLeft && !isBegun ? marker : []));
  const named = withStorage((storage) => storage.getItem(KEY)) ?? "";
  return markersIn([named, ...new Set(busy)].join()).join(", ") || me;
}

export function ShareDialog(): VNode {
  const [typed, setTyped] = useState(usualMarkers);
  const shares = [...shareOut(queue.value, markersIn(typed))];
  const isNewTo =
    (marker: string) =>
    (student: ListedStudent): boolean =>
      !isSameMarker(student.marker, marker);
  const facts = shares.flatMap(([marker, own]) =>
    own.filter(isNewTo(marker)).map((student) => markFact(student, "marker", marker)),
  );
  const left = queue.value.filter(({ isLeft }) => isLeft);
  const share = (event: Event): void => {
    event.preventDefault();
    if (facts.length === 0) return;
    withStorage((storage) => storage.setItem(KEY, typed));
    edit(facts, "sharing the students out");
    tell(`Shared out ${count(facts.length, "student")}.`);
    closeDialog();
  };
  return (
    <Dialog title={`Share out the ${count(left.length, "student")} left to mark`}>
      <form onSubmit={share}>
        <p>
          Give the names that the markers use with <code>--as</code>. A student who is finished, or begun, stays where
          they are.
        </p>
        <label class="row">
          Markers{" "}
          <input
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onFocus={({ currentTarget }) => currentTarget.select()}
            placeholder="Ann, Bo, Cy"
            autofocus
          />
        </label>
        <table aria-label="What it would do">
          <thead>
            <tr>
              <th>Marker</th>
              <th class="number">Would have left</th>
              <th class="number">New to them</th>
            </tr>
          </thead>
          <tbody>
            {shares.map(([marker, own]) => (
              <tr key={marker}>
                <th scope="row">{marker}</th>
                <td class="number">{own.length}</td>
                <td class="number">{own.filter(isNewTo(marker)).length}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {facts.length === 0 && (
          <p class="soft">{shares.length === 0 ? "Name at least one marker." : "That would move nobody."}</p>
        )}
        <button type="submit" class="primary" disabled={facts.length === 0}>
          Share out
        </button>
      </form>
    </Dialog>
  );
}
