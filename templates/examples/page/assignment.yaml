version: 1
id: counter
title: A Counter
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: counter
    # index.html is loaded, its buttons are clicked, and the watches are recorded after each click.
    kind: page
    file: counter.ts
    points: 10
    buttons: { Up: "#up", Down: "#down" }
    watch:
      count: { selector: "#count", label: the count }
      down: { selector: "#down", read: enabled, label: the Down button }
    cases:
      - name: counts-up
        clicks: Up*3
      - name: back-to-zero
        hint: Down is disabled whenever the count is 0.
        clicks: Up Up Down Down
    generate:
      - name: generated
        count: 4
        seed: 316227
        clicks: [Up]
        choices: [Up, Up, Down]
