version: 1
id: race-to-ten
title: Race to Ten
# Files of starter/ that students use and do not edit.
given: [course.ts]
points: 10
# Each mistake is charged once, however many cases it fails.
marking: by-mistake

requirements:
  - check: files
  - check: types

problems:
  # "prints" calls a function, and judges what it prints. `dicegrade new --from` has an example of every other kind.
  - id: race
    kind: prints
    file: race.ts
    points: 10
    caseWeight: 3
    # Give each rule a short case: the dice and the typing. `dicegrade record` fills in the output.
    cases:
      - name: stops-on-no
        hint: Any answer but y ends the race.
        dice: [4]
        typed: [y, n]
      - name: goes-on-at-9
        hint: Under 10, the player is asked again.
        dice: [6, 3]
        typed: [y, y]
      - name: wins-on-exactly-10
        hint: A total of 10 or more wins.
        dice: [6, 4]
        typed: [y, y]
      - name: wins-past-10
        hint: A total of 10 or more wins.
        dice: [6, 5]
        typed: [y, y]
    # Students never get these, so an answer that only knows the cases above fails.
    generate:
      - name: generated-race
        count: 6
        seed: 481516
        weight: 1
        choices: [y, y, y, y, n]
