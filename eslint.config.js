import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const LAYERS = [
  'lib/core',
  'lib/claude',
  'lib/documents',
  'lib/platform',
  'lib/locales',
  'components',
  'entrypoints',
  'scripts',
  'test',
];

/** Forbids `folder` to import any layer but itself and `allowed`, whether by `@/` or by a relative path. */
function layer(folder, allowed, extraPatterns = []) {
  const forbidden = LAYERS.filter((name) => name !== folder && !allowed.includes(name));
  const names = forbidden.map((name) => name.replace('lib/', '')).join('|');
  const patterns = [
    {
      regex: `^(@/|(\\.\\./)+)(lib/)?(${names})(/|$)`,
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...extraPatterns,
  ];
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const noExtensionApi = {
  regex: '^(wxt|#imports|node:)',
  message: 'Extension and Node APIs belong in lib/platform and scripts.',
};
const otherEntrypoint = {
  regex:
    '^@/entrypoints/|^(\\.\\./)+(article|background|claude\\.content|options|page-tools|popup|report|welcome)(/|$)',
  message: 'No entrypoint imports another.',
};

export default defineConfig(
  globalIgnores(['.output', '.wxt', 'test-results', 'playwright-report', 'lib/core/tokens/tables']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'max-lines': ['error', 300],
      // French punctuation takes no-break spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  layer('lib/core', [], [noExtensionApi]),
  layer('lib/claude', ['lib/core'], [noExtensionApi]),
  layer('lib/documents', ['lib/core'], [noExtensionApi]),
  layer('lib/platform', ['lib/core']),
  layer('lib/locales', ['lib/core'], [noExtensionApi]),
  layer('components', ['lib/core', 'lib/locales'], [noExtensionApi]),
  layer(
    'entrypoints',
    ['lib/core', 'lib/claude', 'lib/documents', 'lib/platform', 'lib/locales', 'components'],
    [otherEntrypoint],
  ),
  {
    files: ['lib/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'fetch', 'setTimeout', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    files: ['test/**', '**/*.{js,mjs}'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off', 'no-undef': 'off' },
  },
);
