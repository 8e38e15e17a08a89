// Made-up pages that wait for an animation or a transition to end before they show a roll.
import { BLACKJACK, edited, type Files } from "./reference.js";

const KEYFRAMES = "@keyframes spin { to { rotate: 1turn; } }";

/** `wait` is the body of a function that calls `done` when the die has come to rest. */
function waiting(css: string, wait: string): Files {
  const script = edited(
    BLACKJACK,
    "blackjack.ts",
    "function playerRolls(): void {",
    "async function playerRolls(): Promise<void> {\n  await tumble();",
    "function playerStays(): void {",
    "async function playerStays(): Promise<void> {",
    "    computerTotal += ",
    "    await tumble();\n    computerTotal += ",
    "let playerTotal",
    `const die = document.getElementById("die") as HTMLElement;
const tumble = () => new Promise<unknown>((done) => { ${wait} });
let playerTotal`,
  );
  return edited(script, "index.html", "</style>", `${css}</style>`);
}

const RESTART = 'die.classList.remove("rolling"); void die.offsetWidth; die.classList.add("rolling");';
const ON_ANIMATION_END = 'die.addEventListener("animationend", done, { once: true });';
const ON_TRANSITION_END = 'die.addEventListener("transitionend", done, { once: true });';

export const ANIMATED: Record<string, Files> = {
  "an animation that is started again": waiting(
    `${KEYFRAMES} .rolling { animation: spin 0.05s ease; }`,
    RESTART + ON_ANIMATION_END,
  ),
  "a handler property, and longhands": waiting(
    `${KEYFRAMES} #die.rolling { animation-name: spin; animation-duration: 40ms; }`,
    `${RESTART} die.onanimationend = done;`,
  ),
  "an animation in a style sheet file": {
    ...edited(
      waiting("", RESTART + ON_ANIMATION_END),
      "index.html",
      "<style>",
      '<link rel="stylesheet" href="css/die.css"><style>',
    ),
    "css/die.css": `${KEYFRAMES} @media (min-width: 1px) { .rolling { animation: 50ms spin; } }`,
  },
  "a transition of a class": waiting(
    "#die { transition: transform 0.05s; } #die.turned { transform: rotate(90deg); }",
    `die.classList.toggle("turned"); ${ON_TRANSITION_END}`,
  ),
  "a transition of an inline style": waiting(
    "#die { transition: all 50ms; }",
    `die.dataset.turns = String(Number(die.dataset.turns ?? 0) + 1); die.style.transform = \`rotate(\${die.dataset.turns}turn)\`; ${ON_TRANSITION_END}`,
  ),
};

/** In a browser, these wait for ever. */
export const STUCK: Record<string, Files> = {
  "an animation that the page does not have": waiting("", RESTART + ON_ANIMATION_END),
  "an animation that is never started again": waiting(
    `${KEYFRAMES} .rolling { animation: spin 50ms; }`,
    `die.classList.add("rolling"); ${ON_ANIMATION_END}`,
  ),
  "an animation that never ends": waiting(
    `${KEYFRAMES} .rolling { animation: spin 50ms infinite; }`,
    RESTART + ON_ANIMATION_END,
  ),
};
