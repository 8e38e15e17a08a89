// What the compiler reads before each of a student's files.
#include "calls.h"
#include "hooks.h"
#include "places.h"
#ifdef _WIN32
#include "windows-input.h"
#endif
