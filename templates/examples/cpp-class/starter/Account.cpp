#include "Account.h"

// TODO: write each function that Account.h declares.
