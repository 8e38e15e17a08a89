import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { dicegrade, folder, readCsv, zip } from "./project.js";

export function rowsOf(out) {
  return Object.fromEntries(readCsv(join(out, "gradebook.csv")).map((row) => [row.id, row]));
}

export function pageOf(out, id) {
  const name = readdirSync(join(out, "students")).find((name) => name.startsWith(`${id}-`));
  return readFileSync(join(out, "students", name), "utf8");
}

export function gradeInto(out, download, ...more) {
  return dicegrade(["grade", download, "-a", "jeopardy-dice", "--out", out, ...more]);
}

/** Grades a download once. The function that it gives makes a copy of the results, so that no code has to run again. */
export function useResults(download) {
  const graded = folder();
  beforeAll(() => gradeInto(graded, download));
  return () => {
    const out = folder();
    cpSync(graded, out, { recursive: true });
    return out;
  };
}

/** A real .xlsx file. A Date becomes what Excel stores: a number of days, with a date's style. */
export function workbook(sheets) {
  const cellOf = (value, place) => {
    if (value instanceof Date) return `<c r="${place}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    return value === undefined ? "" : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellOf(value, `${"ABCDEFGH"[column]}${row + 1}`)).join("")}</row>`;
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const spaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${office}"`;
  const each = (make) => Object.keys(sheets).map((name, index) => make(name, index + 1));
  const links = each(
    (_name, n) => `<Relationship Id="r${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const names = each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`);
  return zip({
    "xl/workbook.xml": `<workbook ${spaces}><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="s" Type="${office}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${spaces}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      each((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${spaces}><sheetData>${sheets[name].map(rowOf).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** The manifest of a copy of the built-in, changed into another version of the built-in itself. */
export function asAnotherVersion(manifest) {
  return manifest.replace(/^id: .*/m, "id: jeopardy-dice").replace("by-mistake", "by-case");
}
