// Makes a case's calls, and puts what they give into words. calls.h says what each of these is for.

namespace dicegrade {

size_t nextOfCalls = 0;
const std::string* currentCall = nullptr;
bool currentMayThrow = false;

std::string& shownText() {
  static std::string text;
  return text;
}

std::string& keptArguments() {
  static std::string text;
  return text;
}

const std::string& takeField() { return script().calls.at(nextOfCalls++); }

int beginSteps() {
  isLoading = false;
  return script().caseNumber;
}

void nextStep() {
  currentCall = &takeField();
  currentMayThrow = takeField() == "1";
}

void endSteps() {
  recordEnd("finished");
  // A file that a global has open is written only now.
  std::exit(0);
}

Calls::Calls(void (*makeCall)()) {
  beginSteps();
  while (nextOfCalls < script().calls.size()) {
    nextStep();
    makeCall();
  }
  endSteps();
}

void noteFailure(int number) { recordNumber("failed", number); }

void stopAtFailure(int number) {
  noteFailure(number);
  stop("finished");
}

void noteCall() { record("called", currentCall->c_str()); }
bool mayThrow() { return currentMayThrow; }
void noteThrown() { record("threw", thrownClass().c_str()); }

long double takeNumber() {
  const std::string& text = takeField();
  if (text.find_first_not_of("-0123456789") != std::string::npos) return std::strtod(text.c_str(), nullptr);
  if (text[0] == '-') return std::strtoll(text.c_str(), nullptr, 10);
  return std::strtoull(text.c_str(), nullptr, 10);
}

const char* takeText(unsigned long& size) {
  const std::string& text = takeField();
  size = text.size();
  return text.data();
}

void showWord(const char* word) { shownText() += word; }
void showWhole(long long number) { shownText() += std::to_string(number); }
void showUnsigned(unsigned long long number) { shownText() += std::to_string(number); }

void showText(const char* text, unsigned long size, char quote) {
  shownText() += quote;
  for (unsigned long place = 0; place < size; place++) {
    const unsigned char letter = text[place];
    char escaped[8] = {char(letter)};
    if (letter == '\n') std::strcpy(escaped, "\\n");
    else if (letter == '\t') std::strcpy(escaped, "\\t");
    else if (letter == quote || letter == '\\') std::snprintf(escaped, sizeof escaped, "\\%c", letter);
    else if (letter < ' ') std::snprintf(escaped, sizeof escaped, "\\%03o", letter);
    shownText() += escaped;
  }
  shownText() += quote;
}

// The last digits of a fraction depend on the order of the sums and on the processor, so they are left out.
void showFraction(double value, int digits) {
  char text[40];
  std::snprintf(text, sizeof text, "%.*g", digits, value == 0 ? 0.0 : value);
  showWord(value == value ? text : "nan");
}

void show(bool value, Rank<2>) { showWord(value ? "true" : "false"); }
void show(char value, Rank<2>) { showText(&value, 1, '\''); }
void show(float value, Rank<2>) { showFraction(value, 6); }
void show(double value, Rank<2>) { showFraction(value, 14); }
void show(long double value, Rank<2>) { showFraction(value, 14); }
void show(char* text, Rank<2> rank) { show(static_cast<const char*>(text), rank); }

void show(const char* text, Rank<2>) {
  if (text) showText(text, std::strlen(text), '"');
  else showWord("nullptr");
}

void recordShown(const char* kind) {
  record(kind, shownText().data(), shownText().size());
  shownText().clear();
}

void noteReturned() { recordShown("returned"); }

void keepArguments() {
  keptArguments() = shownText();
  shownText().clear();
}

void noteArguments() { recordShown(shownText() == keptArguments() ? "left-same" : "left-changed"); }

}  // namespace dicegrade
