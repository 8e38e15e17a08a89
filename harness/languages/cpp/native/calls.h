// What the code that calls a student's function is made of: taking its arguments, and putting values into words.
#pragma once

namespace dicegrade {

// Makes each of the case's calls, and then ends the program. The student's main is never reached.
struct Calls {
  explicit Calls(void (*makeCall)());
};

// Steps are compiled into the program. The first gives the number of the case to run, and the last ends the program.
int beginSteps();
void nextStep();
[[noreturn]] void endSteps();

// A step that did not compile, or a function that has no body. The grader keeps the words for each by its number.
void noteFailure(int number);
[[noreturn]] void stopAtFailure(int number);

void noteCall();
bool mayThrow();
void noteThrown();

template <class Call>
void attempt(Call call) {
  noteCall();
  if (!mayThrow()) return call();
  try {
    call();
  } catch (...) {
    noteThrown();
  }
}

// Of two overloads that both fit, the one that takes the higher rank is chosen.
template <int height>
struct Rank : Rank<height - 1> {};
template <>
struct Rank<0> {};

long double takeNumber();
const char* takeText(unsigned long& size);

template <class Number>
void take(Number& number, Rank<0>) {
  number = static_cast<Number>(takeNumber());
}

template <class List>
auto take(List& list, Rank<1>) -> decltype(list.clear()) {
  for (long left = static_cast<long>(takeNumber()); left > 0; left--) {
    typename List::value_type item;
    take(item, Rank<2>());
    list.push_back(item);
  }
}

template <class Text>
auto take(Text& text, Rank<2>) -> decltype(text.c_str(), void()) {
  unsigned long size;
  const char* start = takeText(size);
  text.assign(start, size);
}

// Each `show` adds to one text, which the next of `noteReturned`, `keepArguments` and `noteArguments` uses up.
void showWord(const char* word);
void showText(const char* text, unsigned long size, char quote);
void showWhole(long long number);
void showUnsigned(unsigned long long number);
void show(bool value, Rank<2>);
void show(char value, Rank<2>);
void show(float value, Rank<2>);
void show(double value, Rank<2>);
void show(long double value, Rank<2>);
void show(const char* text, Rank<2>);
void show(char* text, Rank<2>);
void noteReturned();
void keepArguments();
void noteArguments();

template <class Number>
auto show(const Number& number, Rank<2>) -> decltype(static_cast<long long>(number), void()) {
  if (number > Number()) showUnsigned(static_cast<unsigned long long>(number));
  else showWhole(static_cast<long long>(number));
}

template <class Text>
auto show(const Text& text, Rank<2>) -> decltype(text.c_str(), void()) {
  showText(text.c_str(), text.size(), '"');
}

template <class Pair>
auto show(const Pair& pair, Rank<1>) -> decltype(pair.second, void()) {
  showWord("{");
  show(pair.first, Rank<2>());
  showWord(", ");
  show(pair.second, Rank<2>());
  showWord("}");
}

template <class List>
auto show(const List& list, Rank<1>) -> decltype(list.begin(), void()) {
  showWord("{");
  for (auto item = list.begin(); item != list.end(); ++item) {
    if (item != list.begin()) showWord(", ");
    show(*item, Rank<2>());
  }
  showWord("}");
}

template <class Item, unsigned long size>
void show(const Item (&items)[size], Rank<2>);

template <class Item>
void showItems(const Item* items, unsigned long size);

// The letters of a board are no text, and have no 0 at their end.
template <unsigned long width>
void showItem(const char (&row)[width]) {
  showItems(row, width);
}

template <class Item>
void showItem(const Item& item) {
  show(item, Rank<2>());
}

template <class Item>
void showItems(const Item* items, unsigned long size) {
  showWord("{");
  for (unsigned long place = 0; place < size; place++) {
    if (place > 0) showWord(", ");
    showItem(items[place]);
  }
  showWord("}");
}

template <class Item, unsigned long size>
void show(const Item (&items)[size], Rank<2>) {
  showItems(items, size);
}

// In `(call(), Nothing())`, this comma is chosen only when the call gives a value.
struct Nothing {};
struct Shown {};

template <class Value>
Shown operator,(const Value& value, Nothing) {
  show(value, Rank<2>());
  return Shown();
}

inline void returned(Shown) { noteReturned(); }

inline void returned(Nothing) {
  showWord("undefined");
  noteReturned();
}

}  // namespace dicegrade
