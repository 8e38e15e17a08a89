version: 1
id: split-the-bill
title: Split the Bill
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: bill
    # The whole file is run.
    kind: program
    file: bill.ts
    points: 10
    # Students word their own questions and their own answers. Only the numbers are judged.
    prompts: free
    match: numbers
    tolerance: 0.005
    cases:
      - name: four-friends
        hint: The tip is added before the bill is shared.
        typed: [80, 15, 4]
      - name: no-tip
        typed: [30, 0, 3]
      - name: to-the-cent
        hint: Amounts are right to the nearest cent.
        typed: [178, 6, 3]
      - name: alone
        typed: [12.5, 20, 1]
    generate:
      - name: generated
        count: 6
        seed: 223606
        typed: ["{10..300}", "{5..25}", "{2..9}"]
