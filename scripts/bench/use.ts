import { setTimeout as sleep } from 'node:timers/promises';
import { editor } from '@/test/e2e/harness/composer';
import { chatOf } from './chats';
import { Filler } from './report/text';
import { labelled, type Results, type Run } from './run';
import type { Cost, Tab } from './tab';

const IDLE_MS = 10_000;
const STREAM_MS = 5000;
const KEY_MS = 10;
const SWITCHES = 50;
const WARM_UP_SWITCHES = 10;
const AIM_MS = 150;
const STAY_MS = 150;

const load = ({ mainThread, longestTask }: Cost): Results => ({
  'main thread, ms': mainThread,
  'longest task, ms': longestTask,
});

async function switchTo(run: Run, tab: Tab, seed: number): Promise<Results> {
  const url = run.site.addChat(chatOf(200, seed));
  const cost = await tab.cost(() => run.open(tab, url));
  return { 'to the whole count, ms': cost.result.ms, ...load(cost), 'extra requests': cost.requests };
}

async function takeTurn(run: Run, tab: Tab): Promise<Results> {
  const filler = new Filler(20);
  const { keyboard } = tab.page;
  const before = (await tab.state()).count?.tokens;
  await editor(tab.page).focus();
  const typing = await tab.cost(() =>
    keyboard.type(filler.prose(400).replaceAll('\n', '').slice(0, 200), { delay: KEY_MS }),
  );

  // The extra second leaves time to wake the probe before the reply ends.
  run.site.queueReply({ text: filler.prose(4000), ms: STREAM_MS + 1000 });
  const streaming = await tab.cost(() => keyboard.press('Enter').then(() => sleep(STREAM_MS)));
  const ending = await tab.cost(async () => {
    await tab.watch();
    await tab.until(({ replyEndedAt }) => replyEndedAt);
    return tab.settle(({ count }) => !run.hasExtension || (count && count.tokens !== before));
  });
  const { count, replyEndedAt = NaN } = ending.result;
  // A figure that follows the stream may be right before the end.
  const late = count && count.tokens !== before ? Math.max(0, count.at - replyEndedAt) : NaN;
  return {
    ...labelled('Typing 200 characters', load(typing)),
    ...labelled('Streaming for 5 s', load(streaming)),
    'Reply end to the final figure, ms': run.hasExtension ? late : undefined,
    'Extra requests per turn': streaming.requests + ending.requests,
    'Of which for the chat': streaming.chatRequests + ending.chatRequests,
  };
}

export function benchUse(run: Run): Promise<Results> {
  return run.inTab(async (tab) => {
    await run.open(tab, run.site.addChat(chatOf(20, 10)));
    await run.stopWorker();
    const asleep = await switchTo(run, tab, 11);
    await run.open(tab, run.site.addChat(chatOf(20, 14)));
    await run.stopWorker();
    // A user points at a chat's link before clicking it.
    await tab.page.locator('nav a[href^="/chat/"]').first().hover();
    await sleep(AIM_MS);
    const aimed = await switchTo(run, tab, 15);
    await run.open(tab, run.site.addChat(chatOf(20, 12)));
    const awake = await switchTo(run, tab, 13);
    await tab.rest();
    const idle = await tab.cost(() => sleep(IDLE_MS));
    return {
      ...labelled('Switch to 200 messages', awake),
      ...labelled('The same, worker asleep', asleep),
      ...labelled(`The same, asleep until a link is pointed at ${AIM_MS} ms before`, aimed),
      ...labelled('Idle for 10 s', { 'main thread, ms': idle.mainThread, 'extra requests': idle.requests }),
      ...(await takeTurn(run, tab)),
    };
  });
}

/** The heap is read on the same chat both times, after a few switches have compiled the code that they use. */
export function benchSwitches(run: Run): Promise<Results> {
  const urls = Array.from({ length: WARM_UP_SWITCHES + SWITCHES }, (_, at) => run.site.addChat(chatOf(20, 100 + at)));
  const home = run.site.addChat(chatOf(20, 99));
  return run.inTab(async (tab) => {
    const heapAfter = async (tour: string[]): Promise<number> => {
      for (const url of tour) await tab.go(url).then(() => sleep(STAY_MS));
      await run.open(tab, home);
      return tab.heapMegabytes();
    };
    await run.open(tab, home);
    const before = await heapAfter(urls.slice(0, WARM_UP_SWITCHES));
    const after = await heapAfter(urls.slice(WARM_UP_SWITCHES));
    return { 'Page heap before, MB': before, [`Growth over ${SWITCHES} switches, MB`]: after - before };
  });
}
