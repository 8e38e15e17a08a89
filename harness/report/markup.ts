// Fills in the HTML and XML templates, with students' text escaped.
import { readFileSync } from "node:fs";
import Mustache from "mustache";
import { installed } from "../installation.js";
import { visibleLines } from "./safe-text.js";

const templates = new Map<string, string>();

function template(name: string): string {
  const path = name.endsWith(".js") ? installed("dist", name) : installed("templates", "report", name);
  const text = templates.get(name) ?? readFileSync(path, "utf8");
  templates.set(name, text);
  return text;
}

/** Any value as plain text of HTML or XML. */
export function escaped(value: unknown): string {
  return visibleLines(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Fills in a template of templates/report. Every value is escaped, and no template has a way round that. */
export function render(name: string, view: object): string {
  const partial = (part: string): string => template(part);
  return Mustache.render(template(`${name}.mustache`), view, partial, { escape: escaped });
}
