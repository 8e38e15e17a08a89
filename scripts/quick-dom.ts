// An esbuild plugin that spares jsdom work which no page can tell the want of. Each case opens a new window, so it adds up.
import type { Plugin } from "esbuild";
import { edited } from "./patch.js";

/** The parser adds a style sheet or a script to the page word by word. Adding it whole saves an eighth of a case. */
const TEXT_WHOLE = `_emitCodePoint(cp) {
  if (this.state === State.RAWTEXT || this.state === State.SCRIPT_DATA) return this._emitChars(String.fromCodePoint(cp));`;

/** A window that is closed is thrown away, so its page need not be taken apart first. This saves 3%. */
const EMPTYING = 'window._document.body.innerHTML = "";';

/** jsdom finds "#id" by walking the page. Its index gives the same, unless the id is used twice. This saves 12%. */
const BY_INDEX_OF_IDS = `querySelector(selectors) {
  const id = /^#([a-z][\\w-]*)$/i.exec(selectors)?.[1];
  const found = id && this._ids?.[id]?.length === 1 && this.getElementById(id);
  if (found) return found;`;

/** A page uses a dozen of the seventy classes of element. Each is made when it is first wanted, which saves 8%. */
const ELEMENTS_ON_DEMAND = `for (const [name, generatedInterface] of Object.entries(generatedInterfaces)) {
  if (/^HTML\\w+Element$/.test(name)) {
    const registry = window[Symbol.for("[webidl2js] constructor registry")];
    const get = () => {
      delete registry[name];
      generatedInterface.install(window, globalNames);
      return registry[name];
    };
    const set = (value) => {
      get();
      window[name] = value;
    };
    Object.defineProperty(registry, name, { configurable: true, get });
    Object.defineProperty(window, name, { configurable: true, get, set });
    continue;
  }`;

/** Only a cookie needs the list of the world's domains, which is a fifth of the time that jsdom takes to load. */
const DOMAINS_ON_DEMAND = '{ getDomain: (...args) => require("tldts").getDomain(...args) }';

const PATCHES: [file: RegExp, before: string, after: string][] = [
  [/parse5.+tokenizer[\\/]index\.js$/, "_emitCodePoint(cp) {", TEXT_WHOLE],
  [/browser[\\/]Window\.js$/, EMPTYING, ""],
  [/\bParentNode-impl\.js$/, "querySelector(selectors) {", BY_INDEX_OF_IDS],
  [
    /living[\\/]interfaces\.js$/,
    "for (const generatedInterface of Object.values(generatedInterfaces)) {",
    ELEMENTS_ON_DEMAND,
  ],
  [/getPublicSuffix\.js$/, 'require("tldts")', DOMAINS_ON_DEMAND],
];

export const quickDom: Plugin = {
  name: "quick-dom",
  setup(build) {
    for (const [filter, before, after] of PATCHES) build.onLoad({ filter }, ({ path }) => edited(path, before, after));
  },
};
