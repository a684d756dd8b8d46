import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../../browser-setup';

export interface PageRun {
  seconds: number;
  /** The peak of the largest renderer, which holds the page and its worker. Known on Linux only. */
  megabytes?: number;
  longestTaskMs: number;
}

// As text, because tsx adds helpers to a function that the page does not have.
const WATCH_TASKS = `globalThis.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });`;

function peakMegabytes(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

/** Gives a file to report.html in a fresh Chromium that can resolve no host, and waits for the report. */
export async function readInBrowser(extension: string, file: string): Promise<PageRun> {
  const context = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND',
      '--no-proxy-server',
      '--disable-background-networking',
      `--disable-extensions-except=${extension}`,
      `--load-extension=${extension}`,
    ],
  });
  try {
    const background = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
    const page = await context.newPage();
    await page.goto(new URL('/report.html', background.url()).href);
    await page.evaluate(WATCH_TASKS);
    const start = performance.now();
    await page.locator('input[type=file]').first().setInputFiles(file);
    await page.locator('.changes, .notice').first().waitFor({ timeout: 600_000 });
    const seconds = (performance.now() - start) / 1000;
    const [notice] = await page.locator('.notice').allInnerTexts();
    if (notice) throw new Error(notice);

    const devtools = await context.browser()?.newBrowserCDPSession();
    const processes = (await devtools?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    const renderers = process.platform === 'linux' ? processes.filter(({ type }) => type === 'renderer') : [];
    const megabytes = renderers.length > 0 ? Math.max(...renderers.map(({ id }) => peakMegabytes(id))) : undefined;
    return { seconds, megabytes, longestTaskMs: await page.evaluate<number>('longestTask') };
  } finally {
    await context.close();
  }
}
