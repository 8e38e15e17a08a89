import { existsSync, readFileSync, writeFileSync } from "node:fs";

// TODO: write this program.
