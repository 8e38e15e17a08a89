// The case's script, which comes first on standard input. run/script-text.ts writes it.

namespace dicegrade {

struct Script {
  // One of batch, trace, live and paced.
  std::string mode;
  long cpuMilliseconds;
  long long mostTurns;
  long mostRolls;
  long mostReadsPastEnd;
  // Whether the case stops when the typing runs out. If not, the program gets end of input.
  bool stops;
  // What a variable that was never set is taken to hold.
  int madeUpValue;
  // 0 when the dice are fractions.
  int sides;
  long seed;
  long firstTurn;
  long variation;
  // Which of the cases that are compiled into the program to run, and which of the changes.
  int caseNumber;
  int variant;
  // Whether to record the lines that are reached.
  bool isProbed;
  // Whether the last line comes with no line break.
  bool endsMidLine;
  std::vector<std::string> dice;
  std::vector<std::string> typed;
  // For each call: its text, whether it may throw, and its arguments.
  std::vector<std::string> calls;
};

// It is never destroyed, since a student's destructors may still roll and read.
Script& script() {
  static Script* const only = new Script();
  return *only;
}

bool isLive() { return script().mode == "live" || script().mode == "paced"; }

// A field is its length, a line break and its bytes. Gives false at the end of input.
bool receiveField(std::string& field) {
  size_t size = 0;
  for (char digit = '0'; digit != '\n';) {
    size = size * 10 + (digit - '0');
    if (read(0, &digit, 1) != 1) return false;
  }
  field.resize(size);
  for (size_t done = 0; done < size;) {
    const long more = read(0, &field[done], size - done);
    if (more <= 0) return false;
    done += more;
  }
  return true;
}

struct Fields {
  std::string all;
  size_t next;

  std::string text() {
    const size_t start = all.find('\n', next) + 1;
    const size_t size = std::strtoul(all.c_str() + next, nullptr, 10);
    next = start + size;
    return all.substr(start, size);
  }

  long long number() { return std::strtoll(text().c_str(), nullptr, 10); }

  std::vector<std::string> list() {
    std::vector<std::string> items(number());
    for (std::string& item : items) item = text();
    return items;
  }
};

void readScript() {
  Fields fields = {"", 0};
  if (!receiveField(fields.all)) _exit(70);
  Script& own = script();
  own.mode = fields.text();
  own.cpuMilliseconds = fields.number();
  own.mostTurns = fields.number();
  own.mostRolls = fields.number();
  own.mostReadsPastEnd = fields.number();
  own.stops = fields.number();
  own.madeUpValue = fields.number();
  own.sides = fields.number();
  own.seed = fields.number();
  own.firstTurn = fields.number();
  own.variation = fields.number();
  own.caseNumber = fields.number();
  own.variant = fields.number();
  own.isProbed = fields.number();
  own.endsMidLine = fields.number();
  own.dice = fields.list();
  own.typed = fields.list();
  own.calls = fields.list();
}

}  // namespace dicegrade
