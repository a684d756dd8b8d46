import { type Chromium, launchChromium } from '@/test/e2e/harness/chromium';
import { type Site, startSite } from '@/test/site';
import { chatOf } from './chats';
import type { Awaited } from './probe';
import { PATIENCE_MS, Tab } from './tab';

export interface Subject {
  name: string;
  /** Absent for the browser with no extension. */
  folder?: string;
}

/** By row label. NaN is something that was waited for and never came; undefined does not apply. */
export type Results = Record<string, number | undefined>;

export const labelled = (step: string, results: Results): Results =>
  Object.fromEntries(Object.entries(results).map(([measure, value]) => [`${step}: ${measure}`, value]));

/** One subject in a fresh browser, on a stand-in of its own. */
export class Run {
  private constructor(
    readonly site: Site,
    readonly chromium: Chromium,
    readonly hasExtension: boolean,
  ) {}

  static async measure({ folder }: Subject, section: (run: Run) => Promise<Results>): Promise<Results> {
    const site = await startSite({ olderSite: true });
    let chromium: Chromium | undefined;
    try {
      chromium = await launchChromium(site, { extension: folder });
      chromium.context.setDefaultTimeout(PATIENCE_MS);
      const run = new Run(site, chromium, folder !== undefined);
      await run.firstVisit();
      return await section(run);
    } finally {
      await chromium?.context.close();
      await site.close();
    }
  }

  async inTab<Result>(use: (tab: Tab) => Promise<Result>, awaited?: Awaited): Promise<Result> {
    const tab = await Tab.open(this.chromium.context, this.site, awaited);
    const result = await use(tab);
    await tab.page.close();
    return result;
  }

  /** Loads a chat, or switches to it in the app. Gives the figure that stays, and the time until it showed. */
  async open(tab: Tab, url: string): Promise<{ ms?: number; tokens?: number }> {
    await (tab.page.url() === 'about:blank' ? tab.load(url) : tab.go(url));
    const { count, actedAt } = await tab.settle(
      ({ count, actedAt }) => !this.hasExtension || (count && count.at > actedAt),
    );
    await tab.page.locator('[data-last-message]').waitFor({ state: 'attached' });
    if (!this.hasExtension) return {};
    return count && count.at > actedAt ? { ms: count.at - actedAt, tokens: count.tokens } : { ms: NaN, tokens: NaN };
  }

  async stopWorker(): Promise<void> {
    if (this.chromium.context.serviceWorkers().length > 0) await this.chromium.stopBackground();
  }

  /** Sets the cookies, lets the extension finish installing, and answers our first-run question. */
  private firstVisit(): Promise<void> {
    return this.inTab(async (tab) => {
      await tab.page.goto(this.site.addChat(chatOf(20, 0)));
      await tab.settle();
      const accept = tab.page.getByRole('button', { name: 'Read whole chats' });
      if ((await tab.page.locator('[data-chatweight=badge]').count()) > 0) await accept.click();
      await tab.settle();
    });
  }
}
