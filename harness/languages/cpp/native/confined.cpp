// Starts a program that can signal no other, and start none. It is for a server that runs answers as its own user.
#include <errno.h>
#include <fcntl.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <vector>

[[noreturn]] void fail(const char* what) {
  perror(what);
  _exit(70);
}

#include "supervisor/system-calls.h"

// The first argument is the program's file, and the rest are its own.
int main(int, char** arguments) {
  const int program = open(arguments[1], O_RDONLY | O_CLOEXEC);
  limitSystemCalls();
  fexecve(program, arguments + 2, environ);
  fail("The program could not be started");
}
