import { join } from 'node:path';
import { build } from 'esbuild';
import type { Answer } from './answers';
import { ORGANIZATION, type SiteOptions } from './options';

/** No inline script, no eval, no other host. Inline styles are allowed: the saved pages are full of them. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";

export const COOKIES = [
  `lastActiveOrg=${ORGANIZATION}; Path=/; Secure; SameSite=Lax`,
  'sessionKey=stand-in; Path=/; Secure; HttpOnly; SameSite=Lax',
];

/** The app's script and stylesheet, by URL. */
export async function bundleApp(): Promise<Map<string, Answer>> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'app/main.tsx')],
    outdir: '/assets',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  return new Map(
    outputFiles.map(({ path, text }) => {
      const [name, type] = path.endsWith('.css') ? ['main.css', 'text/css'] : ['main.js', 'text/javascript'];
      return [`/assets/${name}`, { status: 200, headers: { 'content-type': `${type}; charset=utf-8` }, body: text }];
    }),
  );
}

export const shell = (options: SiteOptions): Answer => ({
  status: 200,
  headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY },
  body: `<!doctype html>
<html lang="${options.labels}" data-theme="claude" class="cds-root">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Local stand-in</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/main.css">
<script type="application/json" id="options">${JSON.stringify(options)}</script>
<script type="module" src="/assets/main.js"></script>
</head>
<body><div id="root"></div></body>
</html>`,
});
