// What the compiler reads before each of a student's files.
#include "calls.h"
#include "hooks.h"
