// The entry of the bundle that holds the file system in memory.
export { createFsFromVolume, Volume } from "memfs";
