// Which standard header has which name. Libraries differ in what <iostream> happens to bring with it, so a program that
// forgets a header may still have run on its author's machine.

const NAMES_BY_HEADER = {
  iostream: "cout cin cerr endl",
  string: "string getline to_string stoi stod",
  cstdlib: "rand srand random srandom exit system atoi abs RAND_MAX EXIT_SUCCESS",
  cstdio: "printf scanf puts putchar getchar fgets fflush",
  cstring: "strcmp strcpy strlen strcat memset",
  cctype: "toupper tolower isalpha isdigit isupper islower isspace",
  cmath: "sqrt pow floor ceil round fabs",
  ctime: "time clock",
  climits: "INT_MAX INT_MIN",
  limits: "numeric_limits",
  cassert: "assert",
  "unistd.h": "sleep usleep",
  algorithm: "sort reverse find max min swap transform max_element min_element",
  vector: "vector",
  map: "map",
  sstream: "stringstream istringstream ostringstream",
  fstream: "ifstream ofstream fstream",
  iomanip: "setw setprecision setfill",
  stdexcept: "invalid_argument out_of_range runtime_error",
};

export const HEADER_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES_BY_HEADER).flatMap(([header, names]) => names.split(" ").map((name) => [name, header])),
);
