// Builds, once for each compiler, what every program needs: our runtime, the supervisor, and <iostream> precompiled.
// They are kept in the system's temporary folder, and built again whenever any of them is gone or damaged.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { digest } from "../../../digest.js";
import { GraderFault } from "../../../errors.js";
import { parseJson } from "../../../files/json.js";
import { readIfPresent } from "../../../files/paths.js";
import { writeWhole } from "../../../files/write-whole.js";
import { nativeSources } from "../native-sources.js";
import { type Compiler, findCompiler } from "./compiler.js";
import { faultOf, runCompiler } from "./compiler-process.js";
import { FLAGS_KEY, type Flags, flagsFor, type Make, makeOf } from "./flags.js";

/** What the compiler reads before a student's file, by how much of the library that file includes anyway. */
const FOREWORDS = { none: "without-iostream.h", iostream: "with-iostream.h", everything: "with-everything.h" };
const PRODUCTS = { runtime: "runtime.o", precompiled: `${FOREWORDS.iostream}.gch`, supervisor: "supervisor.out" };
const INVENTORY = "inventory.json";
/** A file that is larger than this is known by its size alone. Damage to it shows when it is used. */
const LARGEST_READ = 2 ** 21;

export type Included = keyof typeof FOREWORDS;

export interface Toolchain extends Flags {
  compiler: Compiler;
  name: string;
  /** The folder that has our headers, runtime.o and the supervisor. */
  support: string;
}

/** It is written last. */
interface Inventory {
  flags: Flags;
  /** A fingerprint of each file, by its name. */
  files: Record<string, string>;
}

/** Another user could have made a folder of this name, and put their own code in it. */
function ownFolder(): string {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `dicegrade-cpp-${user ?? "user"}`);
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, 0o755);
  const stats = lstatSync(folder);
  if (user === undefined || (stats.isDirectory() && stats.uid === user && (stats.mode & 0o022) === 0)) return folder;
  throw new GraderFault(`${folder} is not yours alone. Delete it, or set TMPDIR to a folder of your own.`);
}

function fingerprintOf(path: string): string {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size > LARGEST_READ ? String(size) : digest(readIfPresent(path)?.toString("latin1") ?? "");
}

/** Undefined unless every file is as it was built. */
function flagsIn(support: string): Flags | undefined {
  const inventory = parseJson(readIfPresent(join(support, INVENTORY))?.toString() ?? "") as Inventory | undefined;
  const files = Object.entries(inventory?.files ?? {});
  return files.every(([name, known]) => fingerprintOf(join(support, name)) === known) ? inventory?.flags : undefined;
}

/** Another process may have made the same, and Windows will not replace a file that is in use. */
function putInPlace(made: string, product: string): void {
  chmodSync(made, 0o755);
  try {
    renameSync(made, product);
  } catch (error) {
    if (!existsSync(product)) throw error;
  }
}

async function buildSupport(compiler: Compiler, make: Make, support: string): Promise<Flags> {
  const sources = nativeSources();
  for (const [name, text] of sources) {
    const path = join(support, name);
    if (readIfPresent(path)?.toString() !== text) writeWhole(path, text);
    for (const made of [support, dirname(dirname(path)), dirname(path), path]) chmodSync(made, 0o755);
  }
  rmSync(join(support, `${FOREWORDS.everything}.gch`), { force: true });
  const scratch = mkdtempSync(join(support, "building-"));
  const build = async (product: string, args: string[]): Promise<string> => {
    const made = join(scratch, `${product}.out`);
    const end = await runCompiler(compiler, [...args, "-o", made], scratch);
    if (!end.succeeded)
      throw new GraderFault(
        `${compiler.path} cannot build dicegrade's own C++, which needs C++17 and its library. ${faultOf(end).message}`,
      );
    putInPlace(made, join(support, product));
    return product;
  };
  try {
    const flags = await flagsFor(compiler, make, scratch);
    const forOurs = [...flags.basic, "-O1"];
    const making = [
      build(PRODUCTS.runtime, [...forOurs, "-c", join(support, "runtime.cpp")]),
      build(PRODUCTS.precompiled, [
        ...flags.checked,
        ...standInsOf(support),
        "-x",
        "c++-header",
        join(support, FOREWORDS.iostream),
      ]),
      ...(process.platform === "linux"
        ? [build(PRODUCTS.supervisor, [...forOurs, join(support, "supervisor.cpp")])]
        : []),
    ];
    await Promise.allSettled(making);
    const names = [...sources.keys(), ...(await Promise.all(making))];
    const files = Object.fromEntries(names.map((name) => [name, fingerprintOf(join(support, name))]));
    writeFileSync(join(scratch, INVENTORY), JSON.stringify({ flags, files } satisfies Inventory));
    putInPlace(join(scratch, INVENTORY), join(support, INVENTORY));
    return flags;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const building = new Map<string, Promise<Flags>>();

/** A student's program and the reference may both be waiting for it. */
function buildOnce(compiler: Compiler, make: Make, support: string): Promise<Flags> {
  const built = building.get(support) ?? buildSupport(compiler, make, support).finally(() => building.delete(support));
  building.set(support, built);
  return built;
}

/** `isSuspect` builds it again, even if nothing looks wrong with it. */
export async function openToolchain(isSuspect: boolean = false): Promise<Toolchain> {
  const compiler = findCompiler();
  const make = await makeOf(compiler);
  const key = digest(JSON.stringify([compiler.path, make.name, FLAGS_KEY, ...nativeSources()]));
  const support = join(ownFolder(), key.slice(0, 16));
  const flags = (isSuspect ? undefined : flagsIn(support)) ?? (await buildOnce(compiler, make, support));
  return { compiler, name: make.name, support, ...flags };
}

export function isWhole({ support }: Toolchain): boolean {
  return flagsIn(support) !== undefined;
}

/** The headers there are read only where the compiler's own library has none of that name. */
export function standInsOf(support: string): string[] {
  return ["-idirafter", join(support, "stand-ins")];
}

const precompiling = new WeakMap<Toolchain, Promise<boolean>>();

/** It takes seconds and 100 MB, so it is left until a program wants it. */
async function precompileEverything({ compiler, checked, support }: Toolchain): Promise<boolean> {
  const header = join(support, FOREWORDS.everything);
  if (existsSync(`${header}.gch`)) return true;
  const scratch = mkdtempSync(join(support, "building-"));
  try {
    const made = join(scratch, "everything.out");
    const args = [...checked, ...standInsOf(support), "-x", "c++-header", header, "-o", made];
    if (!(await runCompiler(compiler, args, scratch)).succeeded) return false;
    putInPlace(made, `${header}.gch`);
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function forewordFor(included: Included, toolchain: Toolchain): Promise<string> {
  if (included !== "everything") return join(toolchain.support, FOREWORDS[included]);
  const isReady = precompiling.get(toolchain) ?? precompileEverything(toolchain).catch(() => false);
  precompiling.set(toolchain, isReady);
  return join(toolchain.support, FOREWORDS[(await isReady) ? "everything" : "iostream"]);
}

export function runtimeOf({ support }: Toolchain): string {
  return join(support, PRODUCTS.runtime);
}

export function supervisorOf({ support }: Toolchain): string {
  return join(support, PRODUCTS.supervisor);
}
