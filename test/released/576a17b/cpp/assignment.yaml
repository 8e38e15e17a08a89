version: 1
id: stall
title: The Stall
language: cpp
points: 5
marking: by-mistake
problems:
  - id: takings
    kind: returns
    file: takings.cpp
    parameters: ["price: int"]
    points: 5
    cases:
      - { name: three-sold, call: takings(4), dice: [3] }
      - { name: six-sold, call: takings(7), dice: [6], hidden: true }
