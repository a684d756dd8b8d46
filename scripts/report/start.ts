import { isMainThread } from 'node:worker_threads';
import { helpRead } from './transcripts';

// The same bundle runs the command and its worker threads.
if (isMainThread) {
  const { run } = await import('./command');
  process.exitCode = await run(process.argv.slice(2), new URL(import.meta.url));
} else {
  helpRead();
}
