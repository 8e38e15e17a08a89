// Typing that is not finished. It stays in the browser, so that no part of a value is ever saved and none is lost.
import { type Signal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Held, Marking } from "../views.js";
import { SHELF, storedUnder, withStorage } from "./api.js";
import { edit, heldLike } from "./editing.js";
import { whenMouseIsUp } from "./mouse.js";
import { addressOf } from "./outbox.js";
import { theClass } from "./state.js";

/** The text of each of some fields. */
type Texts = Record<string, string>;

export interface Draft<Typed extends Texts = Texts> {
  like: Marking;
  /** What the fields showed when the marker came to them, and the ids of the entries that gave that. */
  start: Typed;
  seen: string[];
  typed: Typed;
}

/** Some fields that make one value together. */
export interface Form<Typed extends Texts> {
  texts: Typed;
  isChanged: boolean;
  isFocused: boolean;
  /** What colleagues have entered since the marker began. */
  arrivals: Held[];
  type(name: keyof Typed, text: string): void;
  save(facts: readonly Marking[], label: string): void;
  cancel(): void;
  /** For the element that holds the fields. */
  events: { onFocusIn(): void; onFocusOut(event: FocusEvent): void };
}

const PREFIX = `${SHELF} draft `;

/** By address. */
export const drafts: Signal<Map<string, Draft>> = signal(
  new Map(storedUnder<Draft>(PREFIX).map((draft) => [addressOf(draft.like), draft])),
);
/** The address of the fields that the marker is in. */
export const focusedAddress: Signal<string | undefined> = signal();

export function dropDraft(like: Marking): void {
  const address = addressOf(like);
  drafts.value = new Map([...drafts.value].filter(([own]) => own !== address));
  withStorage((storage) => storage.removeItem(PREFIX + address));
}

function keepDraft(draft: Draft): void {
  const address = addressOf(draft.like);
  drafts.value = new Map(drafts.value).set(address, draft);
  withStorage((storage) => storage.setItem(PREFIX + address, JSON.stringify(draft)));
}

/**
 * `likes` are facts on the topics that the fields may change, and `shown` is what they hold now. `finish` is called when the
 * marker leaves them with something changed.
 */
export function useForm<Typed extends Texts>(
  likes: [Marking, ...Marking[]],
  shown: Typed,
  finish?: (typed: Typed, form: Form<Typed>) => void,
): Form<Typed> {
  const [like] = likes;
  const address = addressOf(like);
  // While the marker is in the fields, a colleague's value does not land there.
  const [visit, setVisit] = useState<Draft<Typed>>();
  const asItStands = (): Draft<Typed> => ({
    like,
    start: shown,
    typed: shown,
    seen: heldLike(likes).map(({ id }) => id),
  });
  const kept = (): Draft<Typed> | undefined => drafts.value.get(address) as Draft<Typed> | undefined;
  const present = (): Draft<Typed> => kept() ?? visit ?? asItStands();
  const leave = (): void => {
    if (focusedAddress.value === address) focusedAddress.value = undefined;
  };
  useEffect(() => leave, []);
  const cancel = (): void => {
    dropDraft(like);
    setVisit(undefined);
  };
  const isNew = ({ id, who, fact }: Held): boolean =>
    !present().seen.includes(id) && who !== theClass().me && fact.value !== null;

  const form: Form<Typed> = {
    texts: present().typed,
    isChanged: kept() !== undefined,
    isFocused: focusedAddress.value === address,
    arrivals: heldLike(likes).filter(isNew),
    cancel,
    type: (name, text) => {
      const draft = present();
      const typed = { ...draft.typed, [name]: text };
      if (JSON.stringify(typed) === JSON.stringify(draft.start)) dropDraft(like);
      else keepDraft({ ...draft, typed });
    },
    save: (facts, label) => {
      edit(facts, label, present().seen);
      cancel();
    },
    events: {
      onFocusIn: () => {
        focusedAddress.value = address;
        setVisit((earlier) => earlier ?? asItStands());
      },
      onFocusOut: ({ target, currentTarget, relatedTarget }) => {
        const isInOtherWindow = document.activeElement === target;
        if (isInOtherWindow || (currentTarget as Node).contains(relatedTarget as Node | null)) return;
        whenMouseIsUp(() => {
          const draft = kept();
          leave();
          setVisit(undefined);
          if (draft) finish?.(draft.typed, form);
        });
      },
    },
  };
  return form;
}
