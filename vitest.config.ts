import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    // These are backstops. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    // `npm run test:all` runs every test, whatever its tags.
    tags: [
      { name: "slow", description: "`npm test` leaves it out, unless it is a sample." },
      { name: "sample", description: "It stands for its slow file in `npm test`." },
      {
        name: "again",
        description: "The same test with a second compiler or isolation level. `npm test` leaves it out.",
      },
    ],
  },
});
