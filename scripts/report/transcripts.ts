import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { type ByteTextOf, type Transcript, TranscriptReader } from '@/lib/claude/history/transcript/reader';
import { Unreadable } from '@/lib/core/report/problem';
import { type DiskFile, readChunks } from './files';
import { pack, type Packed, unpack } from './packing';

/** A thread takes about as long to start as this much takes to read. */
const BYTES_PER_THREAD = 64_000_000;
const MOST_THREADS = 8;

interface Job {
  /** Largest first, so that no thread starts a long file last. */
  queue: { index: number; name: string; path: string }[];
  taken: Int32Array;
}

const byteTextOf: ByteTextOf = (bytes) => {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return (start, end) => buffer.toString('latin1', start, end);
};

function readQueue({ queue, taken }: Job, found: (index: number, transcript: Transcript) => void): void {
  for (let file; (file = queue[Atomics.add(taken, 0, 1)]);) {
    const reader = new TranscriptReader(file.name, byteTextOf);
    try {
      readChunks(file.path, (chunk) => reader.push(chunk));
      found(file.index, reader.end());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }
}

/** What a worker thread does. */
export function helpRead(): void {
  const results: [number, Packed][] = [];
  readQueue(workerData as Job, (index, transcript) => results.push([index, pack(transcript)]));
  parentPort?.postMessage(results);
}

/** Reads on as many cores as is worth it. A file that is no readable transcript has no entry in the result. */
export async function readTranscripts(files: DiskFile[], entry: URL): Promise<Map<DiskFile, Transcript>> {
  const queue = files
    .map(({ name, path, size }, index) => ({ index, name, path, size }))
    .sort((a, b) => b.size - a.size);
  const job: Job = { queue, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const worthwhile = Math.floor(queue.reduce((total, { size }) => total + size, 0) / BYTES_PER_THREAD);
  const threads = Math.min(availableParallelism(), MOST_THREADS, files.length, worthwhile);
  const helpers = Array.from({ length: threads - 1 }, () => once(new Worker(entry, { workerData: job }), 'message'));

  const transcripts = new Map<DiskFile, Transcript>();
  const found = (index: number, transcript: Transcript): void => {
    const file = files[index];
    if (file) transcripts.set(file, transcript);
  };
  readQueue(job, found);
  for (const [results] of (await Promise.all(helpers)) as [[number, Packed][]][]) {
    for (const [index, packed] of results) found(index, unpack(packed));
  }
  return transcripts;
}
