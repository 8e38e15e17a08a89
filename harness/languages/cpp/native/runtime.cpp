// All that is linked to a student's program. It reads one case's script, and records what the program does with it.
// The parts are compiled as one file, since each would otherwise read <iostream> again.
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <map>
#include <new>
#include <string>
#include <sys/time.h>
#include <typeinfo>
#include <unistd.h>
#include <vector>

#include "calls.h"
#include "hooks.h"
#include "places.h"

// Defines a function that the linker takes in place of the C library's, unless the student has one of that name too.
#define QUOTED_AS_IS(text) #text
#define QUOTED(text) QUOTED_AS_IS(text)
#ifdef _WIN32
#define REPLACEABLE
#else
#define REPLACEABLE __attribute__((weak))
#endif
#define IN_PLACE_OF(name) __asm__(QUOTED(__USER_LABEL_PREFIX__) #name) REPLACEABLE

// Each part uses only those above it.
#include "runtime/script.h"
#include "runtime/records.h"
#ifdef _WIN32
#include "runtime/on-windows.h"
#else
#include "runtime/on-posix.h"
#endif
#include "runtime/keyboard.h"
#include "runtime/dice.h"
#include "runtime/clock.h"
#include "runtime/unset.h"
#include "runtime/arrays.h"
#include "runtime/crashes.h"
#include "runtime/values.h"

void dicegrade::start() {
  // Each of a program's files calls this.
  static bool hasStarted = false;
  if (hasStarted) return;
  hasStarted = true;
  static std::ios_base::Init streams;
  prepareSystem();
  readScript();
  openScreen();
  openKeyboard();
  watchForCrashes();
  allowCpu();
}
