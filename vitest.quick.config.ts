import { defineConfig } from "vitest/config";

// The tests that start no process, and so need no build.
export default defineConfig({ test: { include: ["test/**/*.pure.test.ts"], testTimeout: 300_000 } });
