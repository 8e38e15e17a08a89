version: 1
id: test-the-letters
title: Test the Letter Grades
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: letters
    # The student writes the tests. They must pass on the subject, and each bug that fails them earns a share.
    kind: student-tests
    file: letters.test.ts
    subject: letters.ts
    bugs: [bugs/no-a-at-90.ts, bugs/b-from-74.ts, bugs/takes-101.ts, bugs/refuses-0.ts]
    points: 10
