import { browser } from 'wxt/browser';
import type { Article } from '@/lib/core/article';
import type { StartTools } from './tab-session';

interface LazyScripts {
  'page-tools': StartTools;
  article: {
    fromPaste(html: string, text: string): Article | undefined;
    fromPage(page: Document): Article | undefined;
  };
}

/** The bundler inlines `import()`, so a lazy script is its own entrypoint and leaves its API in our isolated world. */
const shelf = globalThis as { chatweight?: Partial<LazyScripts> };

export function provideScript<Name extends keyof LazyScripts>(name: Name, api: LazyScripts[Name]): void {
  shelf.chatweight = { ...shelf.chatweight, [name]: api };
}

export async function loadScript<Name extends keyof LazyScripts>(name: Name): Promise<LazyScripts[Name]> {
  await import(/* @vite-ignore */ browser.runtime.getURL(`/${name}.js`));
  const api = shelf.chatweight?.[name];
  if (!api) throw new Error(`${name} did not load`);
  return api;
}

/** Runs in whatever tab the user has opened the popup on, with the `activeTab` permission. */
export async function readArticleIn(tabId: number): Promise<Article | null | undefined> {
  await browser.scripting.executeScript({ target: { tabId }, files: ['/article.js'] });
  const func = () => (globalThis as typeof shelf).chatweight?.article?.fromPage(document);
  const [frame] = await browser.scripting.executeScript({ target: { tabId }, func });
  return frame?.result;
}
