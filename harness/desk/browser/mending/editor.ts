// The code editor. It is a script of its own, which is loaded when a marker first mends a program.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface EditorSetup {
  path: string;
  text: string;
  line: number;
  /** What is covered while names are hidden. */
  names?: RegExp;
  onChange(text: string): void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.keyword, color: "light-dark(#8a2bb0, #d9a3f2)" },
  { tag: tags.string, color: "light-dark(#0f6b4a, #86d9b2)" },
  { tag: [tags.number, tags.bool], color: "light-dark(#a14a00, #f5b57a)" },
]);

const LOOK = EditorView.theme({
  "&": { height: "100%", fontSize: "0.8rem" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.25rem" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--page)", color: "var(--soft)", border: "none" },
  ".cm-activeLine": { background: "var(--accent-wash)" },
  ".name": { background: "var(--soft)", color: "transparent" },
  ".name *": { color: "transparent" },
});

const LANGUAGES: [RegExp, () => Extension][] = [
  [/\.[cm]?[tj]sx?$/i, () => javascript({ typescript: true, jsx: true }).language],
  [/\.(c\w*|h\w{0,2})$/i, () => cpp().language],
];

/** The text stays as it is, so that a name which is covered is not part of the change. */
function covering(names: RegExp): Extension {
  const matcher = new MatchDecorator({ regexp: names, decoration: Decoration.mark({ class: "name" }) });
  const plugin = (view: EditorView): { marks: DecorationSet; update(update: ViewUpdate): void } => ({
    marks: matcher.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  });
  return ViewPlugin.define(plugin, { decorations: ({ marks }) => marks });
}

/** Gives a way to close it. It lives in a shadow root, where its styles need nothing that the desk's policy forbids. */
export function openEditor(host: HTMLElement, { path, text, line, names, onChange }: EditorSetup): () => void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      highlightActiveLine(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      LOOK,
      EditorView.lineWrapping,
      LANGUAGES.find(([extension]) => extension.test(path))?.[1]() ?? [],
      names ? covering(names) : [],
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter" && key !== "Escape"), ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The student's code" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
  const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).to;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
  return () => view.destroy();
}
