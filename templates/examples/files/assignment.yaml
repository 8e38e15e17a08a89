version: 1
id: pass-list
title: The Pass List
points: 10
marking: by-mistake
# Every case finds this starter file in its working folder.
given: [pass-mark.txt]

requirements:
  - check: types

problems:
  - id: passList
    kind: program
    file: passList.ts
    points: 10
    # Whatever the program writes in its working folder is recorded, and judged.
    cases:
      - name: a-small-class
        hint: A score that equals the pass mark passes.
        files:
          scores.csv: |
            Ada,71
            Bo,49
            Cy,50
      - name: a-whole-class
        # A larger file can be kept beside the manifest.
        files:
          scores.csv: { path: data/class.csv }
      - name: replaces-an-old-list
        hint: An old passed.txt is replaced, and not added to.
        files:
          scores.csv: "Di,90\n"
          passed.txt: "Someone else\n"
      - name: no-scores
        hint: Without scores.csv, the program says so and writes nothing.
    generate:
      - name: generated
        count: 4
        seed: 264575
        files:
          scores.csv: |
            Ed,{50..100}
            Flo,{0..100}
            Gus,{0..100}
            Hal,{0..100}
