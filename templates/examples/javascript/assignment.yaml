version: 1
id: javascript
title: A Basket's Total
points: 10
marking: by-mistake

problems:
  - id: basketTotal
    kind: returns
    # The extension makes it JavaScript. Students can write CommonJS or a module.
    file: basketTotal.js
    parameters: [prices, discount]
    points: 10
    cases:
      - name: adds-up
        hint: The total is the sum of the prices.
        call: ["basketTotal([4, 6, 10], 0)"]
      - name: takes-off-the-discount
        hint: The discount is taken off once.
        call: ["basketTotal([20, 30], 5)"]
      - name: never-below-nothing
        hint: A discount never takes the total below 0.
        call: ["basketTotal([3], 4)", "basketTotal([], 0)"]
      - name: leaves-one
        hidden: true
        call: ["basketTotal([2, 7], 8)"]
