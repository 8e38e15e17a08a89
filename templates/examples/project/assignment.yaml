version: 1
id: word-tools
title: Word Tools
points: 10
marking: by-mistake

requirements:
  - check: types
  # These must be handed in as well, each in its folder, and the program must import them.
  - check: files
    points: 2
    also: [src/text/words.ts, src/text/report.ts]

problems:
  - id: wordTools
    kind: program
    # The file that is run. Whatever it imports is graded with it.
    file: src/main.ts
    points: 8
    # The program reads all its input before it prints.
    promptOrder: false
    cases:
      - name: one-line
        typed: [the quick brown fox]
      - name: several-lines
        hint: Words are counted over all the lines.
        typed: [a stitch, in time, saves everything]
      - name: a-tie
        hint: Of two words of one length, the first is the longest.
        typed: [one two]
      - name: wide-gaps
        hint: Any amount of space parts two words.
        typed: ["  far    apart "]
      - name: hidden-verse
        hidden: true
        typed: [water water everywhere, nor any drop to drink]
