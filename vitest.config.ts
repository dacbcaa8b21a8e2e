import { configDefaults, defineConfig } from 'vitest/config';

/** Folders of test/ that need more than `npm test` installs. Each is run by `--mode FOLDER`. */
const APART = ['windows', 'apps'];

export default defineConfig(({ mode }) => ({
  test: {
    include: [APART.includes(mode) ? `test/${mode}/**/*.test.ts` : 'test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...APART.filter((name) => name !== mode).map((name) => `test/${name}/**`)],
    globalSetup: 'test/support/run-folder.ts',
    // Each worker drives a real browser, so deadlines are generous and workers few.
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
  },
}));
