version: 1
id: lists
title: Changing a List, and Leaving It Alone
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: capAll
    kind: returns
    file: lists.ts
    parameters: ["values: number[]", "most: number"]
    points: 5
    # The arguments are recorded again after each call. Here the reference changes them, so students must too.
    arguments: judged
    cases:
      - name: some-too-high
        hint: The list itself is changed.
        call: capAll([3, 12, 7, 20], 10)
      - name: first-and-last
        call: capAll([9, 4, 5, 6], 5)
    generate:
      - name: generated-cap
        count: 4
        seed: 161803
        call: capAll([{0..99}, {60..99}, {0..99}], {10..50})

  - id: median
    kind: returns
    file: lists.ts
    parameters: ["values: number[]"]
    points: 5
    # Here the reference leaves them as they were, so students must too.
    arguments: judged
    cases:
      - name: out-of-order
        hint: The list must be left in the order that it came in.
        call: median([9, 2, 5])
      - name: tens-sort-as-numbers
        call: median([100, 9, 20, 3, 40])
      - name: one-value
        call: median([7])
    generate:
      - name: generated-median
        count: 4
        seed: 141421
        call: median([{1..200}, {1..200}, {1..200}, {1..200}, {1..200}])
