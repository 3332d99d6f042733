// The whole suite, and what only the packaged app can show. `npm run e2e:packaged` starts it.
import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config.ts';

export default defineConfig({
  ...suite,
  testDir: '..',
  testMatch: [suite.testMatch, 'packaged/*.proof.ts'],
  reporter: [['list'], ['../support/no-skips.ts']],
});
