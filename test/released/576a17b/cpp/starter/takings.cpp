int takings(int price) {
  return 0;
}
