// Keeps a click on the thing that it was aimed at, on a page that changes under the pointer.

let isDown = false;
let waiting: (() => void)[] = [];

/** Does something that may move the page, but not between the press of a button and its release. */
export function whenMouseIsUp(act: () => void): void {
  if (isDown) waiting.push(act);
  else act();
}

function press({ button, target }: MouseEvent): void {
  // A menu that opens keeps the release to itself.
  isDown = button === 0 && !(target instanceof HTMLSelectElement);
}

function release(): void {
  const due = waiting;
  isDown = false;
  waiting = [];
  for (const act of due) act();
}

/** The first click of two may have brought another row under the pointer. Only a button that asks for it takes both. */
function dropSecondClick(event: MouseEvent): void {
  const pressed = (event.target as Element).closest("button, a");
  if (event.detail < 2 || !pressed || pressed.hasAttribute("data-repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("mousedown", press, { capture: true });
addEventListener("mouseup", release, { capture: true });
addEventListener("dragend", release, { capture: true });
addEventListener("click", dropSecondClick, { capture: true });
