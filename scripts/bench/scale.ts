import type { ChatJson } from '@/test/fixtures/chats';
import { chatOf, chatWithDocuments } from './chats';
import { labelled, type Results, type Run } from './run';
import { heapMegabytes, type HeapUsage } from './tab';

const DOCUMENT_LENGTH = 10_000;
const MEASURES = ['to the whole count, ms', 'page heap, MB', 'worker heap, MB'] as const;

type Weight = Record<(typeof MEASURES)[number], number>;

/** Playwright opens no session on a service worker, so its commands go through the browser's. */
async function workerMegabytes({ chromium }: Run): Promise<number> {
  const browser = await chromium.context.browser()?.newBrowserCDPSession();
  const { targetInfos = [] } = (await browser?.send('Target.getTargets')) ?? {};
  const worker = targetInfos.find(({ url }) => url === chromium.extensionUrl('background.js'));
  if (!browser || !worker) return NaN;
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId: worker.targetId });
  const ask = (id: number, method: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      browser.on('Target.receivedMessageFromTarget', ({ message }) => {
        const answer = JSON.parse(message) as { id?: number; result?: unknown };
        if (answer.id === id) resolve(answer.result);
      });
      browser.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) }).catch(reject);
    });
  await ask(1, 'HeapProfiler.collectGarbage');
  const usage = (await ask(2, 'Runtime.getHeapUsage')) as HeapUsage;
  await browser.detach();
  return heapMegabytes(usage);
}

function weigh(run: Run, chat: ChatJson): Promise<Weight> {
  return run.inTab(async (tab) => {
    // A new worker holds nothing of the previous chat.
    await run.stopWorker();
    const { ms = NaN } = await run.open(tab, run.site.addChat(chat));
    return {
      'to the whole count, ms': ms,
      'page heap, MB': await tab.heapMegabytes(),
      'worker heap, MB': await workerMegabytes(run),
    };
  });
}

/** Linear growth makes ten times the input cost about ten times as much. */
export async function benchScale(run: Run): Promise<Results> {
  const results = labelled('2 messages', await weigh(run, chatOf(2, 50)));
  const kinds = [
    ['messages', 20_000, (count: number) => chatOf(count, count)],
    ['documents of 10 kB', 1000, (count: number) => chatWithDocuments(count, DOCUMENT_LENGTH, count)],
  ] as const;
  for (const [kind, count, makeChat] of kinds) {
    const [tenth, whole] = [await weigh(run, makeChat(count / 10)), await weigh(run, makeChat(count))];
    const ratios = MEASURES.map((measure) => [measure.replace(/, \w+$/, ''), whole[measure] / tenth[measure]] as const);
    Object.assign(
      results,
      labelled(`${(count / 10).toLocaleString('en')} ${kind}`, tenth),
      labelled(`${count.toLocaleString('en')} ${kind}`, whole),
      labelled(`Ratio for ten times the ${kind}`, Object.fromEntries(ratios)),
    );
  }
  return results;
}
