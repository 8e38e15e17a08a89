// Notices a value that was never set: a variable's, or the result of a function that has no return.
// The script says what to put in its place, so the program does the same on every run.

namespace dicegrade {

// g++ and glibc can be asked to fill memory with this too. It is no part of any text in UTF-8.
const unsigned char PATTERN = 0xFE;
// What clang++ fills memory with.
const unsigned char OTHER_PATTERN = 0xAA;
const int MOST_NOTED = 8;

void markUnset(const volatile void* variable, unsigned long size, bool isPlainData) {
  if (isPlainData) std::memset(const_cast<void*>(variable), PATTERN, size);
}

void markEmpty(const volatile void* text, unsigned long size) { std::memset(const_cast<void*>(text), 0, size); }

bool isFilledWith(unsigned char pattern, const void* value, size_t size) {
  const unsigned char* bytes = static_cast<const unsigned char*>(value);
  for (size_t place = 0; place < size; place++)
    if (bytes[place] != pattern) return false;
  return true;
}

void noteUnset(int site) {
  static int noted[MOST_NOTED];
  static int amount = 0;
  for (int place = 0; place < amount; place++)
    if (noted[place] == site) return;
  if (amount == MOST_NOTED) return;
  noted[amount++] = site;
  recordNumber("unset", site, true);
}

template <class Number>
void replaceIfUnset(const Number& value, int site) {
  // As an unsigned number or a letter, the other pattern is one that programs really use.
  const bool isWideAndSigned = sizeof value > 1 && Number(-1) < Number(0);
  const bool hasOtherPattern = isWideAndSigned && isFilledWith(OTHER_PATTERN, &value, sizeof value);
  if (!hasOtherPattern && !isFilledWith(PATTERN, &value, sizeof value)) return;
  noteUnset(site);
  const_cast<Number&>(value) = static_cast<Number>(script().madeUpValue);
}

void inspect(const bool& value, int site) { replaceIfUnset(value, site); }
void inspect(const char& value, int site) { replaceIfUnset(value, site); }
void inspect(const int& value, int site) { replaceIfUnset(value, site); }
void inspect(const long& value, int site) { replaceIfUnset(value, site); }
void inspect(const long long& value, int site) { replaceIfUnset(value, site); }
void inspect(const unsigned& value, int site) { replaceIfUnset(value, site); }
void inspect(const unsigned long& value, int site) { replaceIfUnset(value, site); }
void inspect(const unsigned long long& value, int site) { replaceIfUnset(value, site); }
void inspect(const float& value, int site) { replaceIfUnset(value, site); }
void inspect(const double& value, int site) { replaceIfUnset(value, site); }

void inspectPointer(const void* pointer, int site) {
  if (!isFilledWith(PATTERN, pointer, sizeof pointer)) return;
  noteUnset(site);
  const size_t address = script().madeUpValue;
  std::memcpy(const_cast<void*>(pointer), &address, sizeof address);
}

int madeUpResult(int site) {
  noteUnset(site);
  return script().madeUpValue;
}

void stopForResult(int site) { stop("no-result", std::to_string(site).c_str()); }

}  // namespace dicegrade
