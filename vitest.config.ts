import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const BROWSER = 'client/browser/**/*.test.ts';
const common = {
  // Generous, so that a slow machine fails nothing.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  setupFiles: 'server/testing/seeded-randomness.ts',
};

export default defineConfig({
  test: {
    // Vitest would leave a core free, but many of these suites spend their time waiting.
    maxWorkers: availableParallelism() + 1,
    globalSetup: 'server/testing/build-command-line.ts',
    projects: [
      {
        test: {
          ...common,
          name: 'node',
          include: ['{shared,server,client,tuning,exports,scripts,tools}/**/*.test.ts'],
          exclude: [BROWSER],
          // Colyseus's SDK then uses `ws` on every Node version. Node's own socket cannot be made to stop reading.
          execArgv: ['--no-experimental-websocket'],
        },
      },
      // After the rest and one at a time: these follow live matches, and need the processor to themselves.
      {
        test: {
          ...common,
          name: 'browser',
          include: [BROWSER],
          globalSetup: 'client/testing/build-page.ts',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
