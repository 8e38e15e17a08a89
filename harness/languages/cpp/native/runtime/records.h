// Writes what happens as records, in among what the program prints, so that the two stay in order.
// A record is MARK and then a line of three fields: its kind, the stack, and its text. run/records.ts reads them.

namespace dicegrade {

const char MARK[] = {0, 1, 'd', 'g'};
const int FRAMES_SHOWN = 3;
// The stack is too large for this to be reached by a right program of a beginner's.
const long DEEPEST = 200000;
// The stack of Linux and macOS. Windows is given a larger one, so that a program is stopped before it has none left.
const long long STACK_BYTES = 8 << 20;

Frame* innermost = nullptr;
Frame* outermost = nullptr;
long depth = 0;
long long turns = 0;
long long mostTurns = 0;
bool isTracing = false;
// Until the first call, what the program rolls is not part of the case.
bool isLoading = false;

int variant = -1;
bool isProbed = false;
// The lines that have been reached since the last record, the latest last. Each has its file's number in front.
const int MOST_REACHED = 200;
const int LINES_IN_A_FILE = 100000;
int reached[MOST_REACHED];
int amountReached = 0;

void noteReached() {
  const int probe = innermost->file * LINES_IN_A_FILE + innermost->line;
  int place = amountReached - 1;
  while (place >= 0 && reached[place] != probe) place--;
  if (place < 0 && amountReached < MOST_REACHED) place = amountReached++;
  if (place < 0) place = 0;
  for (; place < amountReached - 1; place++) reached[place] = reached[place + 1];
  reached[place] = probe;
}

void recordReached() {
  if (amountReached == 0) return;
  std::fwrite(MARK, 1, sizeof MARK, stdout);
  std::fputs("reached\t\t", stdout);
  for (int place = 0; place < amountReached; place++) std::fprintf(stdout, "%d ", reached[place]);
  std::putc('\n', stdout);
  amountReached = 0;
}

// It asks for no memory, since it is also used when the program has run out of that, or has spoilt it.
void record(const char* kind, const char* text = "", size_t size = size_t(-1), bool withStack = isTracing) {
  recordReached();
  std::fwrite(MARK, 1, sizeof MARK, stdout);
  std::fputs(kind, stdout);
  std::putc('\t', stdout);
  int shown = 0;
  for (Frame* frame = innermost; withStack && frame && shown++ < FRAMES_SHOWN; frame = frame->caller)
    std::fprintf(stdout, "%d:%d ", frame->file, frame->line);
  std::putc('\t', stdout);
  if (size == size_t(-1)) size = std::strlen(text);
  for (size_t place = 0; place < size; place++) {
    const char letter = text[place];
    if (letter == '\\' || letter == '\n') std::putc('\\', stdout);
    std::putc(letter == '\n' ? 'n' : letter, stdout);
  }
  std::putc('\n', stdout);
}

void recordNumber(const char* kind, double number, bool withStack = isTracing) {
  char text[32];
  std::snprintf(text, sizeof text, "%.17g", number);
  record(kind, text, size_t(-1), withStack);
}

// Says why the case is over.
void recordEnd(const char* reason, const char* detail = "") {
  recordNumber("turns", turns);
  record(reason, detail, size_t(-1), true);
  std::fflush(stdout);
}

[[noreturn]] void stop(const char* reason, const char* detail = "") {
  recordEnd(reason, detail);
  _exit(0);
}

Frame::Frame(int file, int line) : file(file), line(line), isPrinting(false), caller(innermost) {
  innermost = this;
  if (!caller) outermost = this;
  if (isProbed) noteReached();
  const long long used = reinterpret_cast<char*>(outermost) - reinterpret_cast<char*>(this);
  if (++depth > DEEPEST || used > STACK_BYTES) stop("overflowed");
}

Frame::~Frame() {
  innermost = caller;
  depth--;
  if (caller && caller->isPrinting) recordReached();
  if (isTracing && caller && caller->isPrinting) record("printing");
}

void reachPrinting(int line) {
  if (!innermost) return;
  innermost->line = line;
  innermost->isPrinting = true;
  if (isProbed) noteReached();
  recordReached();
  if (isTracing) record("printing");
}

void reachTurn(int line) {
  reach(line);
  if (++turns > mostTurns) stop("out-of-turns");
}

// Sends cout through stdout's buffer. An endl then costs no call to the system.
struct Screen : std::streambuf {
  int overflow(int letter) override { return letter == EOF ? 0 : std::putc(letter, stdout); }
  std::streamsize xsputn(const char* text, std::streamsize size) override { return std::fwrite(text, 1, size, stdout); }
};

void openScreen() {
  static char buffer[1 << 16];
  std::setvbuf(stdout, buffer, isLive() ? _IONBF : _IOFBF, sizeof buffer);
  std::cout.rdbuf(new Screen());
  isTracing = script().mode == "trace";
  isLoading = !script().calls.empty();
  mostTurns = script().mostTurns;
  variant = script().variant;
  isProbed = script().isProbed;
  record("began");
  std::fflush(stdout);
}

}  // namespace dicegrade
