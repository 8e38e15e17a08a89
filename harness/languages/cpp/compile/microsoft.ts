// What Visual Studio has, and other compilers lack.

/** Each, with what every compiler has in its place. */
export const MICROSOFTS: ReadonlyMap<string, string> = new Map([
  ...[
    "scanf",
    "printf",
    "sscanf",
    "fscanf",
    "sprintf",
    "fprintf",
    "strcpy",
    "strncpy",
    "strcat",
    "strtok",
    "fopen",
    "localtime",
  ].map((name): [string, string] => [`${name}_s`, name]),
  ["gets_s", "fgets"],
  ["_getch", "getchar"],
  ["getch", "getchar"],
  ["_itoa", "to_string"],
  ["itoa", "to_string"],
  ["_stricmp", "strcasecmp"],
  ["_strrev", "reverse"],
  ["strrev", "reverse"],
]);

export function microsoftWords(name: string): string | undefined {
  const standard = MICROSOFTS.get(name);
  return (
    standard &&
    `${name} comes with Microsoft's tools, and is no part of standard C++. Use ${standard}, which every compiler has.`
  );
}
