#include <vector>
using namespace std;

int highest(vector<int> readings) {
  // TODO: find the highest reading.
  return 0;
}
