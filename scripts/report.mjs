// Node 20 cannot run TypeScript, and a loader would take longer to start than most reports take to run.
// So scripts/report/start.ts is bundled once, and again whenever one of its sources changes.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cache = join(root, 'node_modules/.cache/chatweight-report');
const index = join(cache, 'index.json');

const stampOf = (sources) =>
  sources.map((source) => statSync(join(root, source), { throwIfNoEntry: false })?.mtimeMs).join();

/** Another report may be starting from the same files. */
function replaceFile(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

async function bundle() {
  const { build } = await import('esbuild');
  const entryPoint = 'scripts/report/start.ts';
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entryPoint],
    outdir: cache,
    entryNames: '[name]-[hash]',
    outExtension: { '.js': '.mjs' },
    // The project's own tsconfig extends a file that only a build of the extension writes.
    tsconfigRaw: { compilerOptions: { baseUrl: '.', paths: { '@/*': ['./*'] } } },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles) replaceFile(path, contents);
  const ours = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules/'));
  const sources = [...ours, 'package-lock.json', 'scripts/report.mjs'];
  const entry = Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === entryPoint);
  const built = { entry, sources, stamp: stampOf(sources) };
  replaceFile(index, JSON.stringify(built));
  return built;
}

const cached = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : undefined;
const { entry } = cached && cached.stamp === stampOf(cached.sources) ? cached : await bundle();
await import(pathToFileURL(join(root, entry)).href);
