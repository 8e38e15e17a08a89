// A sentence of ours, which may name a student or a command.
import type { VNode } from "preact";
import { piecesOf } from "../../words.js";
import { maskedSentence, type Person } from "./names.js";

export function Sentence({ text, about }: { text: string; about?: Person }): VNode {
  const pieces = piecesOf(maskedSentence(text, about));
  return <>{pieces.map((piece, place) => (piece.isCode ? <code key={place}>{piece.text}</code> : piece.text))}</>;
}
