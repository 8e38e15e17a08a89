// This is precompiled, and stands in for without-iostream.h where a program includes <iostream> anyway.
// It takes two thirds off the time that a student's file needs.
#include <iostream>

#include "without-iostream.h"
