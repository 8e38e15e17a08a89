version: 1
id: total
title: A Basket's Total
points: 10
marking: by-mistake

problems:
  - id: total
    kind: returns
    # The extension makes it JavaScript. Students can write CommonJS or a module.
    file: total.js
    parameters: [prices, discount]
    points: 10
    cases:
      - name: adds-up
        hint: The total is the sum of the prices.
        call: ["total([4, 6, 10], 0)"]
      - name: takes-off-the-discount
        hint: The discount is taken off once.
        call: ["total([20, 30], 5)"]
      - name: never-below-nothing
        hint: A discount never takes the total below 0.
        call: ["total([3], 4)", "total([], 0)"]
      - name: leaves-one
        hidden: true
        call: ["total([2, 7], 8)"]
