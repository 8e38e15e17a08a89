// What differs by system, for Linux and macOS: the CPU timer, pauses, crashes, and what stdin reads from.
#include <poll.h>
#include <sys/resource.h>

namespace dicegrade {

// A crash this deep in calls is taken for a full stack.
const long DEEP = 1000;

void onSignal(int signal) {
  if (signal == SIGPROF) stop("timeout");
  if (signal == SIGXFSZ) stop("files-limit");
  if (signal == SIGABRT) stop("aborted");
  if (signal == SIGFPE) stop("divided");
  if (signal == SIGSEGV || signal == SIGBUS) stop(depth > DEEP ? "overflowed" : "bad-address");
  stop("bad-instruction");
}

void prepareSystem() {
  // The handler needs a stack of its own, for when the program's is full.
  static char spareStack[1 << 17];
  stack_t stack = {};
  stack.ss_sp = spareStack;
  stack.ss_size = sizeof spareStack;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = onSignal;
  action.sa_flags = SA_ONSTACK;
  sigfillset(&action.sa_mask);
  for (int signal : {SIGPROF, SIGXFSZ, SIGABRT, SIGFPE, SIGSEGV, SIGBUS, SIGILL, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

void allowCpu() {
  itimerval timer = {};
  timer.it_value.tv_sec = script().cpuMilliseconds / 1000;
  timer.it_value.tv_usec = script().cpuMilliseconds % 1000 * 1000;
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void reallyWait(int milliseconds) { poll(nullptr, 0, milliseconds); }

// keyboard.h has this.
size_t takeTyping(char* into, size_t most);

int nextLetter() { return std::getc(stdin); }
void putLetterBack(int letter) { std::ungetc(letter, stdin); }

// scanf, getchar and the like read from stdin, so that is replaced by a file that asks us for its text.
void redirectStdin() {
#ifdef __APPLE__
  stdin = funopen(nullptr, [](void*, char* into, int most) { return int(takeTyping(into, most)); }, 0, 0, 0);
#else
  cookie_io_functions_t functions = {};
  functions.read = [](void*, char* into, size_t most) { return ssize_t(takeTyping(into, most)); };
  stdin = fopencookie(nullptr, "r", functions);
#endif
}

}  // namespace dicegrade
