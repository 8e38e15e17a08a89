// The ways in which a problem's program can be run.

export const KINDS = ["prints", "returns", "program", "page", "script", "tests", "student-tests"] as const;
