import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { readDates, readPlatformTimes } from "../../harness/spreadsheets/dates.js";

const read = (column, options) => readDates(column, options).map(({ kind, text }) => text ?? kind);

test.each([
  ["3/15/27 23:50", "2027-03-15 23:50"],
  ["15.03.2027", "2027-03-15"],
  ["5.3.27 9:05:30", "2027-03-05 09:05:30"],
  ["2027/3/5", "2027-03-05"],
  ["2027. 3. 5. 오후 9:05", "2027-03-05 21:05"],
  ["3/15/2027 12:05:00 AM", "2027-03-15 00:05"],
  ["15/03/2027 11:50 p. m.", "2027-03-15 23:50"],
  ["5-Mar-27", "2027-03-05"],
  ["March 5, 2027 9:05 PM", "2027-03-05 21:05"],
  ["5. März 2027", "2027-03-05"],
  ["3/3/27", "2027-03-03"],
  ["2027-03-14T06:30:00Z", "2027-03-14T06:30:00Z"],
  ["03/04/2027", "ambiguous"],
  ["27/03/05", "unreadable"],
  ["2027-02-30", "unreadable"],
  ["2027-03-05 25:00", "unreadable"],
  ["2027-03-05 23:59 America/Denver", "unreadable"],
  ["2027-03-05 23:59 EST", "unreadable"],
  ["tomorrow", "unreadable"],
])("%s is %s", (cell, expected) => {
  expect(read([cell])).toEqual([expected]);
});

test("the order comes from the whole column, or else from the rest of the sheet", () => {
  expect(read(["3/4/27", "3/15/27"])[0]).toBe("2027-03-04");
  expect(read(["3/4/27", "15/3/27"])[0]).toBe("2027-04-03");
  expect(read(["3/4/27"], { nearby: ["3/15/27"] })[0]).toBe("2027-03-04");
  expect(read(["3/4/27", "15/3/27", "3/15/27"])).toEqual(["ambiguous", "2027-03-15", "2027-03-15"]);
});

test.each([
  "Monday, 3 March 2025, 9:05 PM",
  "Montag, 3. März 2025, 21:05",
  "lundi 3 mars 2025, 21 h 05",
  "lunes, 3 de marzo de 2025, 21:05",
  "segunda-feira, 3 mar. 2025, 21:05",
  "понедельник, 3 марта 2025, 21:05",
  "2025. március 3., hétfő, 21:05",
  "maanantai 3. maaliskuuta 2025, 21.05",
  "2025年 03月 3日(月曜日) 21:05",
  "2025년 3월 3일(월요일) 오후 9:05",
])("a platform's %s", (cell) => {
  expect(readPlatformTimes([cell, "-"])).toEqual(["2025-03-03T21:05:00", undefined]);
});

test("a month that is two months in two languages is told by the words round it, or not at all", () => {
  expect(readPlatformTimes(["poniedziałek, 3 listopada 2025, 9:05"])).toEqual(["2025-11-03T09:05:00"]);
  expect(readPlatformTimes(["petak, 3. listopada 2025, 9:05"])).toEqual(["2025-10-03T09:05:00"]);
  expect(readPlatformTimes(["3 listopada 2025, 9:05"])).toEqual([undefined]);
});

const moments = fc
  .integer({ min: 28_000_000, max: 34_000_000 })
  .map((minutes) => DateTime.fromMillis(minutes * 60_000, { zone: "UTC" }));

test("a date in full is read back, in any of these languages", () => {
  const locales = fc.constantFrom(..."en de fr es it pt nl sv da nb fi pl cs ru uk tr el he ro ca id".split(" "));
  const property = fc.property(moments, locales, (moment, locale) => {
    const day = moment.setLocale(locale).toLocaleString(DateTime.DATE_HUGE);
    expect(readPlatformTimes([`${day}, ${moment.toFormat("HH:mm")}`])).toEqual([
      moment.toFormat("yyyy-MM-dd'T'HH:mm:ss"),
    ]);
  });
  fc.assert(property, { seed: 12, numRuns: 400 });
});

test("a column in any of Excel's forms is read rightly or refused, and never misread", () => {
  const forms = fc.constantFrom(
    "M/d/yy H:mm",
    "M/d/yyyy h:mm a",
    "dd/MM/yyyy HH:mm",
    "d.M.yyyy H:mm",
    "yyyy/M/d H:mm",
    "d-M-yyyy H:mm",
  );
  const property = fc.property(fc.array(moments, { minLength: 1, maxLength: 4 }), forms, (column, form) => {
    const readings = read(column.map((moment) => moment.toFormat(form, { locale: "en" })));
    const allowed = column.some(({ day }) => day > 12) ? [] : ["ambiguous"];
    for (const [place, moment] of column.entries())
      expect([moment.toFormat("yyyy-MM-dd HH:mm"), ...allowed]).toContain(readings[place]);
  });
  fc.assert(property, { seed: 12, numRuns: 400 });
});
