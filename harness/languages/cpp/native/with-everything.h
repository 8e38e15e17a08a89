// The same as with-iostream.h, for a program that includes the whole library. It takes 2 seconds down to a quarter of one.
#include <bits/stdc++.h>

#include "without-iostream.h"
