version: 1
id: count-up
title: Count Up
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: count
    kind: program
    file: count.ts
    points: 10
    cases:
      - name: three-to-six
        hint: Both ends are printed.
        args: [3, 6]
      - name: one-number
        args: [4, 4]
      - name: one-argument
        hint: With any number of arguments but two, the exit code is 2.
        args: [3]
        exit: 2
      - name: three-arguments
        hint: With any number of arguments but two, the exit code is 2.
        args: [1, 2, 3]
        exit: 2
      - name: backwards
        hint: When the first number is the larger, the exit code is 1.
        args: [5, 4]
        exit: 1
    generate:
      - name: generated
        count: 5
        seed: 244948
        args: ["{-5..5}", "{6..20}"]
