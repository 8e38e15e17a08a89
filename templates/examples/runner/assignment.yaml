version: 1
id: forecast
title: What to Wear
points: 10
marking: by-mistake

problems:
  - id: advice
    kind: tests
    file: advice.js
    # The starter is an npm project, and its own vitest runs the tests. They can then mock a module.
    runner: vitest
    tests: starter/advice.test.js
    points: 10
