version: 1
id: queue
title: A Queue
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: queue
    # Each test is a case. The files can be written for vitest, Jest or node:test.
    kind: tests
    file: queue.ts
    tests: queue.test.ts
    # Students never get these, so code that only knows the tests above fails.
    hiddenTests: queue.hidden.test.ts
    points: 10
