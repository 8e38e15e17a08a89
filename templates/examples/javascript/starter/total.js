function total(prices, discount) {
  // TODO: add up the prices, and take off the discount.
}

module.exports = { total };
