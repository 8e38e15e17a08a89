version: 1
id: released
title: Race to Ten
given: [course.ts]
zip: "{First}_{Last}_race.zip"
points: 30
near: 75
limits: { cpuSeconds: 0.5, outputKB: 100 }
extraCredit: 3
deadline: { at: 2027-03-05 23:59, zone: America/Denver, late: { percentPerDay: 10 } }
staff:
  - { id: interview, points: 10, reschedules: [0, 25] }
deductions:
  - { id: attendance, points: 2 }
requirements:
  - check: files
  - check: types
  - { check: function-docs, part: style, points: 2 }
  - { check: comments, part: style, points: 2 }
problems:
  - id: race
    kind: prints
    file: race.ts
    points: 10
    attempts: 10, 20, ...
    caseWeight: 3
    cases:
      - { name: stops-on-no, hint: Any answer but y ends the race., dice: [4], typed: [y, n] }
      - { name: goes-on-at-9, hint: "Under 10, the player is asked again.", dice: [6, 3], typed: [y, y] }
      - { name: wins-on-exactly-10, hint: A total of 10 or more wins., dice: [6, 4], typed: [y, y] }
      - { name: input-ends, eof: true }
    generate:
      - { name: generated-race, count: 2, seed: 481516, weight: 1, choices: [y, y, y, y, n] }
  - id: mean
    kind: returns
    file: mean.ts
    parameters: ["all: number[]"]
    points: 2
    tolerance: 0.01
    cases:
      - { name: thirds, call: "mean([0, 0, 1])" }
      - { name: one, call: "mean([4])", hidden: true }
  - id: die
    kind: page
    file: die.ts
    points: 4
    buttons: { Roll: "#roll" }
    watch:
      face: { selector: "#face", label: the face }
    cases:
      - { name: two-rolls, dice: [3, 5], clicks: [Roll, Roll] }
      - { name: a-six, dice: [6], clicks: [Roll] }
