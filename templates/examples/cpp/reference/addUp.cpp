#include <fstream>
#include <iostream>
using namespace std;

int main(int argc, char* argv[]) {
  if (argc != 2) {
    cerr << "Give the name of one file." << endl;
    return 2;
  }
  ifstream input(argv[1]);
  if (!input) {
    cerr << "That file cannot be opened." << endl;
    return 1;
  }
  int count = 0;
  int total = 0;
  int reading;
  while (input >> reading) {
    count++;
    total += reading;
  }
  ofstream output("total.txt");
  output << total << endl;
  cout << "Added up " << count << " readings." << endl;
}
