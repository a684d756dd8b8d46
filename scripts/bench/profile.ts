import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '@/lib/core/sum';
import { chatOf, LOAD_CASES } from './chats';
import { labelled, type Results, type Run } from './run';
import type { Tab } from './tab';

const REST_MS = 5000;
const TIMERS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback'];

const isExtension = (url: string): boolean => url.startsWith('chrome-extension://');

/** A long task may be the site's own. Samples of the stack tell how long the extension's code held the thread. */
async function profileLoad(run: Run, tab: Tab, url: string): Promise<Results> {
  await tab.devtools.send('Profiler.enable');
  await tab.devtools.send('Profiler.start');
  await run.open(tab, url);
  const { nodes, samples = [], timeDeltas = [] } = (await tab.devtools.send('Profiler.stop')).profile;

  const own = new Set<number>();
  // A caller is listed before the functions that it calls.
  for (const { id, callFrame, children = [] } of nodes) {
    if (own.has(id) || isExtension(callFrame.url)) for (const node of [id, ...children]) own.add(node);
  }
  const collector = nodes.find(({ callFrame }) => callFrame.functionName === '(garbage collector)')?.id;
  let [total, stretch, longest] = [0, 0, 0];
  for (const [at, node] of samples.entries()) {
    const ms = (timeDeltas[at + 1] ?? 0) / 1000;
    const held = own.has(node) || (node === collector && stretch > 0);
    stretch = held ? stretch + ms : 0;
    if (held) total += ms;
    longest = Math.max(longest, stretch);
  }
  return { 'in the extension’s code, ms': total, 'longest stretch, ms': longest };
}

async function injectedKilobytes({ devtools }: Tab): Promise<number> {
  const ids: string[] = [];
  devtools.on('Debugger.scriptParsed', ({ url, scriptId }) => isExtension(url) && ids.push(scriptId));
  // Enabling the debugger reports every script that the page already holds.
  await devtools.send('Debugger.enable');
  const sources = await Promise.all(ids.map((scriptId) => devtools.send('Debugger.getScriptSource', { scriptId })));
  return sumOf(sources, ({ scriptSource }) => Buffer.byteLength(scriptSource)) / 1000;
}

async function timersAtRest(run: Run, tab: Tab): Promise<number> {
  const browser = run.chromium.context.browser();
  if (!browser) return NaN;
  await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
  await sleep(REST_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: { name: string }[] };
  return traceEvents.filter(({ name }) => TIMERS.includes(name)).length;
}

/** These instruments slow the page down, so they are kept apart from the timings. */
export async function benchProfile(run: Run): Promise<Results> {
  const results = await run.inTab<Results>(async (tab) => {
    await run.open(tab, run.site.addChat(chatOf(20, 30)));
    return {
      'Timers fired in 5 s at rest': await timersAtRest(run, tab),
      'Script injected on load, kB': await injectedKilobytes(tab),
    };
  });
  for (const [name, makeChat] of Object.entries(LOAD_CASES)) {
    const url = run.site.addChat(makeChat(1));
    Object.assign(results, labelled(name, await run.inTab((tab) => profileLoad(run, tab, url))));
  }
  return results;
}
