// What is put in front of a student's file. It includes no header, so it brings in no name that the file might use.
#pragma once

#ifdef _WIN32
extern "C" long random();
extern "C" void srandom(unsigned seed);
#endif

// A program is compiled with no optimising, where a call would cost more than most of these checks do.
#define DICEGRADE_INLINE inline __attribute__((always_inline))

namespace dicegrade {

void start();

// Objects of one file are made in order, so this one is made before any of the student's.
static struct Start {
  Start() { start(); }
} first;

// One call of a student's function. The chain of these is the stack that feedback shows.
struct Frame {
  Frame(int file, int line);
  ~Frame();
  int file;
  int line;
  bool isPrinting;
  Frame* caller;
};

extern Frame* innermost;

// A program that is built to try many changes has each behind a test of this.
extern int variant;

// While a mend is sought, the grader is told which lines are reached.
extern bool isProbed;
void noteReached();

// The program has come to a statement, to one that may print, or to another turn of a loop.
DICEGRADE_INLINE void reach(int line) {
  if (!innermost) return;
  innermost->line = line;
  innermost->isPrinting = false;
  if (isProbed) noteReached();
}
void reachPrinting(int line);
void reachTurn(int line);

// A variable that is declared without a value is filled with a pattern, which a later read of it can recognise.
void markUnset(const volatile void* variable, unsigned long size, bool isPlainData);
void markEmpty(const volatile void* text, unsigned long size);

struct Unset {
  template <class Number>
  operator Number() const {
    Number number;
    markUnset(&number, sizeof number, true);
    return number;
  }
};

// A `site` is a place in the source, by its number in a list that the grader keeps.
void inspect(const bool& value, int site);
void inspect(const char& value, int site);
void inspect(const int& value, int site);
void inspect(const long& value, int site);
void inspect(const long long& value, int site);
void inspect(const unsigned& value, int site);
void inspect(const unsigned long& value, int site);
void inspect(const unsigned long long& value, int site);
void inspect(const float& value, int site);
void inspect(const double& value, int site);
void inspectPointer(const void* pointer, int site);

template <class Target>
void inspect(Target* const& pointer, int site) {
  inspectPointer(&pointer, site);
}

template <class Other>
void inspect(const Other&, int) {}

template <class Value>
DICEGRADE_INLINE Value&& checked(Value&& value, int site) {
  inspect(value, site);
  return static_cast<Value&&>(value);
}

// Gives a place in an array, if the array has it.
long long within(long long place, unsigned long size);

// A function has come to its end without a return. A number can be made up for it, and an object cannot.
int madeUpResult(int site);
void stopForResult(int site);

template <class Result>
void lacksResult(int site) {
  stopForResult(site);
}

template <>
inline void lacksResult<void>(int) {}

// The next roll, as a number from 0 up to 1.
double rollFraction();

}  // namespace dicegrade
