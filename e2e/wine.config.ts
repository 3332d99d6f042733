// What `npm run e2e:wine` runs: all that needs neither the window nor a model.
import { defineConfig } from '@playwright/test';
import suite from '../playwright.config.ts';

export default defineConfig({
  ...suite,
  testDir: '.',
  testIgnore: ['window/**', '{desktop,extension,meaning,models}.spec.ts'],
  reporter: [['list'], ['./support/no-skips.ts']],
});
