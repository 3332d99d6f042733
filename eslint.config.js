import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const electron = { regex: '^electron(/|$)', message: 'Only src-main/desktop imports Electron.' };
const sdk = {
  regex: '^@modelcontextprotocol/',
  message: 'Only src-bridge/mcp-server.ts imports the MCP SDK.',
};
const node = { regex: '^node:', message: 'This code also runs in the window, which has no Node.' };
const native = {
  regex: '^(better-sqlite3|sqlite-vec|@huggingface/|node-llama-cpp)|src-main/(memories|search)/',
  message: 'The bridge and the command line hold no native module. Ask the host.',
};
const beyondApi = { regex: 'src-main/(?!api/)', message: 'The window imports only src-main/api.' };
const outsideApi = { regex: '^\\.\\./', message: 'src-main/api imports nothing outside itself.' };

const forbid = (files, ...patterns) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'release', '.runtime', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'] } },
  { files: ['src-renderer/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src-main/**/*.ts', 'src-bridge/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: tests, rules: { 'no-empty-pattern': 'off' } },
  forbid(['src-main/**'], electron, sdk),
  forbid(['src-main/desktop/**'], sdk),
  forbid(['src-main/api/**'], electron, sdk, node, outsideApi),
  forbid(['src-bridge/**'], electron, sdk, native),
  forbid(['src-bridge/mcp-server.ts'], electron, native),
  forbid(['src-renderer/**'], electron, sdk, node, beyondApi),
);
