import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src-*,bench,stress,fuzz,scripts}/**/*.test.ts'],
    setupFiles: ['src-main/testing/setup.ts'],
    reporters: ['default', './src-main/testing/no-skips.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
