// What the compiler reads before each of a student's files.
#include "calls.h"
#include "hooks.h"
#ifdef _WIN32
#include "windows-input.h"
#endif
