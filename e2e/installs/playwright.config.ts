// Slow, because these install from the package registries. `npm run e2e:installs` starts them.
import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config.ts';

export default defineConfig({
  ...suite,
  testDir: '.',
  testMatch: '*.proof.ts',
  timeout: 1_200_000,
  reporter: [['list'], ['../support/no-skips.ts']],
});
