function basketTotal(prices, discount) {
  let sum = 0;
  for (const price of prices) {
    sum += price;
  }
  return Math.max(0, sum - discount);
}

module.exports = { basketTotal };
