version: 1
id: digit-sum
title: The Sum of the Digits
points: 10
marking: by-mistake

requirements:
  - check: types
  # The exercise is recursion, so a right answer without it earns nothing.
  - { check: uses, problem: digitSum, what: [recursion], zeroes: true }
  # These cost only their own points.
  - { check: avoids, problem: digitSum, what: [loops, globals, String, .toString], points: 2 }

problems:
  - id: digitSum
    kind: returns
    file: digitSum.ts
    parameters: ["number: number"]
    points: 8
    cases:
      - name: three-digits
        call: digitSum(472)
      - name: one-digit
        hint: A number under 10 is its own sum.
        call: digitSum(9)
      - name: ten
        call: digitSum(10)
      - name: zeros-inside
        call: digitSum(100003)
    generate:
      - name: generated
        count: 6
        seed: 282842
        call: digitSum({11..999999})
