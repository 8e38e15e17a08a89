// On Windows, sends C's ways of reading the keyboard to runtime/on-windows.h.
#pragma once
#include <cstdio>

extern "C" int dicegradeScanf(const char* format, ...);
extern "C" int dicegradeGetc(FILE* file);
extern "C" char* dicegradeFgets(char* into, int most, FILE* file);

namespace std {
using ::dicegradeFgets;
using ::dicegradeGetc;
using ::dicegradeScanf;
}  // namespace std

#define scanf dicegradeScanf
#define getchar() dicegradeGetc(stdin)
#define fgetc dicegradeGetc
#define fgets dicegradeFgets
