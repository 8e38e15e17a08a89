#include <vector>
using namespace std;

int highest(vector<int> readings) {
  int best = readings[0];
  for (int reading : readings) {
    if (reading > best) {
      best = reading;
    }
  }
  return best;
}
