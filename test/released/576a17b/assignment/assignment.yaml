version: 1
id: market
title: Market Day
given: [course.ts]
zip: "{First}_{Last}_market.zip"
points: 50
marking: by-mistake
costs: { slip: 5, allSlips: 15, bug: 25, allMistakes: 60 }
findLines: true
extraCredit: 3
deadline: { at: 2027-03-05 23:59, zone: America/Denver, late: { percentPerDay: 10 } }
staff:
  - id: interview
    points: 10
    reschedules: [0, 25]
    rubric:
      - { id: explains, text: Explains each function, points: 6 }
      - { id: changes, text: Makes a small change, points: 4 }
      - { id: notes, text: Reads from notes, points: -1 }
deductions:
  - { id: attendance, points: 2 }
requirements:
  - check: types
  - { check: avoids, problem: cap, what: [.map], part: style, points: 2 }
problems:
  - id: haggle
    kind: prints
    file: haggle.ts
    points: 20
    attempts: 10, 20, ...
    cases:
      - { name: buys-at-once, typed: [n] }
      - { name: buys-after-one-try, dice: [3], typed: [y, n] }
      - { name: lowest-price, hint: At 12 or less the seller stops., dice: [6, 2], typed: [y, y] }
      - { name: below-the-lowest, dice: [5, 6], typed: [y, y], hidden: true }
  - id: till
    kind: script
    file: till.ts
    points: 8
    cases:
      - name: adds-up
        steps: [const till = new Till(), till.take(3), till.take(4), till.total()]
      - name: refuses-nothing
        hint: A payment of 0 is refused.
        steps: [const till = new Till(), { throws: till.take(0) }, till.total()]
      - name: one-payment
        hidden: true
        steps: [const till = new Till(), till.take(9), till.total()]
  - id: cap
    kind: returns
    file: cap.ts
    parameters: ["prices: number[]", "most: number"]
    arguments: judged
    points: 5
    cases:
      - { name: lowers-two, call: "cap([9, 2, 7], 5)" }
      - { name: lowers-none, call: "cap([1, 5], 5)" }
      - { name: lowers-the-last, call: "cap([3, 8], 4)", hidden: true }
  - id: receipt
    kind: program
    file: receipt.ts
    points: 5
    cases:
      - { name: two-sales, args: [sales.txt], files: { sales.txt: "3\n4\n" } }
      - { name: no-argument, exit: 2 }
      - { name: one-sale, args: [day.txt], files: { day.txt: "12\n" }, hidden: true }
