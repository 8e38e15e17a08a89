version: 1
id: savings
title: Savings
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: grow
    kind: returns
    file: grow.ts
    parameters: ["amount: number", "percent: number", "years: number"]
    points: 10
    # A loop and a power round differently, and both are right.
    tolerance: { absolute: 0.000001, relative: 0.000000001 }
    # Students may leave their own console.log calls in.
    printing: ignored
    cases:
      - name: two-years
        hint: Each year's interest is paid on the last year's too.
        call: grow(100, 10, 2)
      - name: no-years
        hint: With no years, the amount stays as it is.
        call: grow(250, 3, 0)
      - name: one-year
        call: grow(80, 2.5, 1)
      - name: a-fortune
        call: grow(9000000000, 7.3, 60)
      - name: negative-years
        hint: A negative number of years is a RangeError.
        call: grow(100, 10, -1)
        throws: true
    generate:
      - name: generated
        count: 6
        seed: 271828
        call: grow({100..9000}, {1..12}, {2..40})
