import { sumOf } from '../figures';
import { totalOf, type Call, type Thread } from './thread';

/** A thread, and which of its calls are counted there rather than in another file. */
export interface CountedThread extends Thread {
  counted: Uint8Array;
}

/**
 * Resumed sessions, subagents and backups all repeat calls. Each is counted once: in a session rather than a subagent,
 * where its record is fullest, and then in the thread that ended first, which is the one that was copied.
 */
export function findOriginals(threads: Thread[]): CountedThread[] {
  const ordered = threads
    .map((thread) => ({ ...thread, counted: new Uint8Array(thread.calls.length) }))
    .sort(
      (a, b) =>
        Number(a.subagent) - Number(b.subagent) ||
        endOf(a) - endOf(b) ||
        Number(a.session > b.session) - Number(a.session < b.session) ||
        (a.calls[0]?.key ?? 0) - (b.calls[0]?.key ?? 0),
    );
  const repeated = repeatedKeys(threads);
  const owners = new Map<number, { thread: CountedThread; index: number; call: Call }>();
  for (const thread of ordered) {
    thread.calls.forEach((call, index) => {
      const owner = owners.get(call.key);
      if (owner) {
        if (owner.thread.subagent !== thread.subagent || !isFuller(call, owner.call)) return;
        owner.thread.counted[owner.index] = 0;
      }
      if (repeated.has(call.key)) owners.set(call.key, { thread, index, call });
      thread.counted[index] = 1;
    });
  }
  return ordered;
}

/** Most calls are written once, and sorting finds the others far faster than a map of them all. */
function repeatedKeys(threads: Thread[]): Set<number> {
  const keys = new Float64Array(sumOf(threads, ({ calls }) => calls.length));
  let count = 0;
  for (const { calls } of threads) for (const { key } of calls) keys[count++] = key;
  return new Set(keys.sort().filter((key, index) => key === keys[index + 1]));
}

const endOf = (thread: Thread): number => thread.calls.at(-1)?.at ?? 0;

const isFuller = (call: Call, other: Call): boolean =>
  (totalOf(call) - totalOf(other) || call.tools.length - other.tools.length || call.returned - other.returned) > 0;
