// The scripted dice, behind rand and random. They are those of transcript/dice.ts.

namespace dicegrade {

const double RANDOM_RANGE = 2147483648.0;

// The numbers that random() gives under glibc after srand(seed).
class SeededNumbers {
  unsigned state[31];
  int step = 0;

 public:
  explicit SeededNumbers(int seed) {
    long long word = seed ? seed : 1;
    for (unsigned& slot : state) {
      slot = word;
      word = 16807 * (word % 127773) - 2836 * (word / 127773);
      if (word < 0) word += 2147483647;
    }
    for (int skipped = 0; skipped < 310; skipped++) next();
  }

  unsigned next() {
    const unsigned sum = state[(step + 3) % 31] += state[step];
    step = (step + 1) % 31;
    return sum >> 1;
  }
};

long rolls = 0;

double nextRoll() {
  static SeededNumbers spare(script().seed);
  if (rolls >= script().mostRolls) stop("rolled-for-ever");
  const size_t place = rolls++;
  if (place < script().dice.size()) return std::strtod(script().dice[place].c_str(), nullptr);
  return script().sides ? spare.next() % script().sides + 1 : spare.next() / RANDOM_RANGE;
}

double rollFraction() {
  static SeededNumbers whileLoading(1);
  if (isLoading) return whileLoading.next() / RANDOM_RANGE;
  const double roll = nextRoll();
  recordNumber("rolled", roll);
  if (!script().sides) return roll;
  const double spread = (script().firstTurn + rolls) * 0.6180339887498949;
  return (roll - 1 + 0.01 + 0.98 * (spread - static_cast<long long>(spread))) / script().sides;
}

// A number that gives the roll both by `% sides` and when it is scaled by RAND_MAX.
int rollWhole() {
  const double fraction = rollFraction();
  const long long scaled = fraction * (RAND_MAX + 1.0);
  const int sides = script().sides;
  if (!sides) return scaled;
  const long long whole = scaled - scaled % sides + static_cast<int>(fraction * sides);
  return whole > RAND_MAX ? whole - sides : whole;
}

int scriptedRand() IN_PLACE_OF(rand);
int scriptedRand() { return rollWhole(); }

long scriptedRandom() IN_PLACE_OF(random);
long scriptedRandom() { return rollWhole(); }

unsigned scriptedArc4random() IN_PLACE_OF(arc4random);
unsigned scriptedArc4random() { return rollWhole(); }

unsigned scriptedArc4randomBelow(unsigned limit) IN_PLACE_OF(arc4random_uniform);
unsigned scriptedArc4randomBelow(unsigned limit) { return rollFraction() * limit; }

void ignoredSrand(unsigned) IN_PLACE_OF(srand);
void ignoredSrand(unsigned) {}

void ignoredSrandom(unsigned) IN_PLACE_OF(srandom);
void ignoredSrandom(unsigned) {}

}  // namespace dicegrade
