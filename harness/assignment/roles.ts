// What a script's `with` calls each of a problem's own files.

export const ROLE = {
  tests: "the tests",
  hiddenTests: "the hidden tests",
  subject: "the subject",
  bug: (index: number): string => `bug ${index + 1}`,
};
