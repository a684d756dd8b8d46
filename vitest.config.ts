import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000, env: { LC_ALL: 'en_US.UTF-8' } },
});
