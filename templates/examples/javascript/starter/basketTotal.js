function basketTotal(prices, discount) {
  // TODO: add up the prices, and take off the discount.
}

module.exports = { basketTotal };
