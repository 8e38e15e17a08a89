// What differs by system, for Windows: the CPU timer, pauses, crashes, and what stdin reads from.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace dicegrade {

const unsigned long STACK_FOR_CRASHES = 1 << 16;
const int LOOK_MILLISECONDS = 20;

HANDLE mainThread;
volatile long long cpuDeadline = 0;

long long cpuMilliseconds() {
  FILETIME created, exited, kernel, user;
  GetThreadTimes(mainThread, &created, &exited, &kernel, &user);
  const auto ticks = [](FILETIME time) { return (static_cast<long long>(time.dwHighDateTime) << 32) + time.dwLowDateTime; };
  return (ticks(kernel) + ticks(user)) / 10000;
}

// The program may hold the lock on stdout when it is stopped. The grader then ends it.
DWORD WINAPI watchCpu(void*) {
  while (!cpuDeadline || cpuMilliseconds() < cpuDeadline) {
    // A thread whose stack runs out in the handler of crashes is ended alone, and may still hold the lock on stdout.
    if (WaitForSingleObject(mainThread, LOOK_MILLISECONDS) == WAIT_OBJECT_0)
      TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
  }
  SuspendThread(mainThread);
  stop("timeout");
}

LONG WINAPI onCrash(EXCEPTION_POINTERS* crash) {
  const DWORD code = crash->ExceptionRecord->ExceptionCode;
  if (code == EXCEPTION_STACK_OVERFLOW) stop("overflowed");
  if (code == EXCEPTION_ACCESS_VIOLATION) stop("bad-address");
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) stop("divided");
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION) stop("bad-instruction");
  return EXCEPTION_CONTINUE_SEARCH;
}

void prepareSystem() {
  _setmode(0, _O_BINARY);
  _setmode(1, _O_BINARY);
  unsigned long spare = STACK_FOR_CRASHES;
  SetThreadStackGuarantee(&spare);
  AddVectoredExceptionHandler(1, onCrash);
  std::signal(SIGABRT, [](int) { stop("aborted"); });
  mainThread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
  CreateThread(nullptr, 0, watchCpu, nullptr, 0, nullptr);
}

void allowCpu() { cpuDeadline = cpuMilliseconds() + script().cpuMilliseconds; }

void reallyWait(int milliseconds) { Sleep(milliseconds); }

// keyboard.h has this.
size_t takeTyping(char* into, size_t most);

// Windows cannot make a file of a function. So the typing is kept here, and the calls that read stdin are replaced.
std::string& unreadLetters() {
  static std::string& letters = *new std::string();
  return letters;
}

bool hasMoreLetters() {
  char line[4096];
  const size_t size = takeTyping(line, sizeof line);
  unreadLetters().append(line, size);
  return size > 0;
}

int nextLetter() {
  if (unreadLetters().empty() && !hasMoreLetters()) return EOF;
  const unsigned char letter = unreadLetters()[0];
  unreadLetters().erase(0, 1);
  return letter;
}

void putLetterBack(int letter) { unreadLetters().insert(0, 1, static_cast<char>(letter)); }

void redirectStdin() {}

// Reads one conversion of a format, with the text before it. `target` is unused where it stores nothing.
bool scanPiece(const std::string& piece, void* target, bool stores) {
  while (true) {
    int length = -1;
    const std::string format = piece + "%n";
    const char* letters = unreadLetters().c_str();
    const int found = stores ? std::sscanf(letters, format.c_str(), target, &length) : std::sscanf(letters, format.c_str(), &length);
    if (length >= 0) unreadLetters().erase(0, length);
    if (length >= 0 || found != EOF || !hasMoreLetters()) return length >= 0;
  }
}

}  // namespace dicegrade

// windows-input.h sends scanf, getchar and fgets here.
extern "C" int dicegradeScanf(const char* format, ...) {
  va_list targets;
  va_start(targets, format);
  int stored = 0;
  for (const char* start = format; *start;) {
    const char* percent = std::strchr(start, '%');
    const char* last = percent ? std::strpbrk(percent + 1, "diuxofegcs]%") : nullptr;
    if (percent && percent[std::strspn(percent + 1, "*0123456789") + 1] == '[') last = std::strchr(percent, ']');
    const char* end = last ? last + 1 : start + std::strlen(start);
    const bool stores = last && percent[1] != '*' && *last != '%';
    if (!dicegrade::scanPiece(std::string(start, end), stores ? va_arg(targets, void*) : nullptr, stores)) {
      if (stored == 0 && dicegrade::unreadLetters().find_first_not_of(" \t\n") == std::string::npos) stored = EOF;
      break;
    }
    stored += stores;
    start = end;
  }
  va_end(targets);
  return stored;
}

extern "C" int dicegradeGetc(FILE* file) { return file == stdin ? dicegrade::nextLetter() : std::getc(file); }

extern "C" char* dicegradeFgets(char* into, int most, FILE* file) {
  if (file != stdin) return std::fgets(into, most, file);
  int size = 0;
  for (int letter = 0; letter != '\n' && size < most - 1 && (letter = dicegrade::nextLetter()) != EOF;) into[size++] = letter;
  into[size] = 0;
  return size > 0 ? into : nullptr;
}
