// Students include <windows.h> for Sleep alone. This has that on every system.
#pragma once
#include <cstdlib>

extern "C" int usleep(unsigned microseconds);

inline void Sleep(unsigned milliseconds) { usleep(milliseconds * 1000); }
