version: 1
id: readings
title: Readings
language: cpp
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: highest
    kind: returns
    file: highest.cpp
    # Each is "name: type". A student may take the vector by value or by reference.
    parameters: ["readings: vector<int>"]
    points: 4
    cases:
      - name: in-the-middle
        call: highest({3, 12, 7})
      - name: first
        call: highest({9, 4})
      - name: all-below-zero
        hint: Readings can be negative.
        call: highest({-8, -5, -2})
    generate:
      - name: generated-list
        count: 4
        seed: 173205
        call: highest({{-50..50}, {-50..50}, {-50..50}, {-50..50}})

  - id: addUp
    kind: program
    file: addUp.cpp
    points: 6
    cases:
      - name: three-readings
        args: [today.txt]
        files:
          today.txt: "3\n12\n7\n"
      - name: no-argument
        hint: Without the name of a file, the exit code is 2.
        exit: 2
      - name: no-such-file
        hint: When the file cannot be opened, the exit code is 1.
        args: [lost.txt]
        exit: 1
    generate:
      - name: generated-file
        count: 4
        seed: 223606
        args: [week.txt]
        files:
          week.txt: "{-50..50}\n{-50..50}\n"
