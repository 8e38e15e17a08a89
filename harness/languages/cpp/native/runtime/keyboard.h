// Standard input, fed from the script one line at a time, as a terminal feeds it.

namespace dicegrade {

static size_t linesTyped = 0;

bool nextLine(std::string& line) {
  if (isLive()) {
    record("asked");
    const bool isAnswered = receiveField(line);
    allowCpu();
    return isAnswered;
  }
  if (linesTyped == script().typed.size()) return false;
  line = script().typed[linesTyped++];
  return true;
}

// Up to `most` bytes, and never more than one line. None at the end of input.
size_t takeTyping(char* into, size_t most) {
  static std::string& unread = *new std::string();
  static long readsPastEnd = 0;
  if (unread.empty() && readsPastEnd == 0 && nextLine(unread)) {
    record("typed", unread.data(), unread.size());
    if (!script().endsMidLine || linesTyped < script().typed.size()) unread += '\n';
  }
  if (unread.empty()) {
    if (script().stops) stop("waited");
    if (readsPastEnd++ == 0) record("input-ended");
    if (readsPastEnd > script().mostReadsPastEnd) stop("asked-for-ever");
  }
  const size_t size = unread.copy(into, most);
  unread.erase(0, size);
  return size;
}

// It keeps no letter of its own, so that cin and scanf can be mixed.
struct Keyboard : std::streambuf {
  int last = EOF;

  int uflow() override { return last = nextLetter(); }

  int underflow() override {
    const int letter = nextLetter();
    if (letter != EOF) putLetterBack(letter);
    return letter;
  }

  int pbackfail(int letter) override {
    const int back = letter == EOF ? last : letter;
    if (back != EOF) putLetterBack(back);
    last = EOF;
    return back;
  }
};

void openKeyboard() {
  redirectStdin();
  std::cin.rdbuf(new Keyboard());
}

}  // namespace dicegrade
