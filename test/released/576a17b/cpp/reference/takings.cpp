#include <cstdio>
#include <cstdlib>

int takings(int price) {
  int sold = rand() % 6 + 1;
  printf("You sold %d.\n", sold);
  return sold * price;
}
