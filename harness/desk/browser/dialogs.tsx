// The one dialog that is open.
import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { wordsFor } from "./api.js";
import { Sentence } from "./sentence.js";

export const openDialog: Signal<VNode | undefined> = signal();

export function show(dialog: VNode): void {
  openDialog.value = dialog;
}

export function closeDialog(): void {
  openDialog.value = undefined;
}

/** A link in a dialog leads to a screen behind it. */
function closeOnLink({ target }: MouseEvent): void {
  if ((target as Element).closest("a")) closeDialog();
}

/** A drawer leaves the student's code in sight and in reach. */
export function Dialog(props: { title: string; isDrawer?: boolean; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (props.isDrawer ? dialog.current?.show() : dialog.current?.showModal()), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click
    <dialog
      ref={dialog}
      class={props.isDrawer ? "drawer" : ""}
      aria-label={props.title}
      onClose={closeDialog}
      onClick={closeOnLink}
    >
      <header>
        <h2>{props.title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close <kbd>Esc</kbd>
        </button>
      </header>
      {props.children}
    </dialog>
  );
}

export interface Asking<Answer> {
  answer?: Answer;
  trouble?: string;
  isBusy?: boolean;
}

/** A question to the server, as a component's state. Only the answer to the latest one is taken, and it outlasts any trouble. */
export function useAsking<Answer>(): [Asking<Answer>, (asking: Promise<Answer>) => Promise<void>] {
  const [state, setState] = useState<Asking<Answer>>({});
  const latest = useRef<Promise<Answer>>();
  const ask = async (asking: Promise<Answer>): Promise<void> => {
    latest.current = asking;
    setState(({ answer }) => ({ answer, isBusy: true }));
    const outcome = await asking.then(
      (answer) => ({ answer }),
      (error: unknown) => ({ trouble: wordsFor(error) }),
    );
    if (latest.current === asking) setState(({ answer }) => ({ answer, ...outcome }));
  };
  return [state, ask];
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      <Sentence text={text} />
    </p>
  ) : null;
}
