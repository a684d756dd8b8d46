import { Readability } from '@mozilla/readability';
import type { Article } from '@/lib/core/article';
import { removeFurniture, removeUnreadable, textLength } from './furniture';
import { toMarkdown } from './markdown';
import { simplifyStructure } from './structure';

/** Extraction runs on the page's thread. Chromium's clipboard spends some 600 characters on each element's style. */
const LONGEST_HTML = 10_000_000;
const MOST_ELEMENTS = 30_000;
const SHORTEST_ARTICLE = 250;
/** Of the text that is left once menus and footers are gone. */
const LEAST_KEPT = 0.5;
/** Of all the text, menus included: below this the page is a portal or an index. */
const LEAST_OF_PAGE = 0.2;
/** Less furniture than this is a selection that caught a stray link. */
const LEAST_FURNITURE = 80;
const LARGEST_WORTH_OFFERING = 0.9;
/** What Word, Excel, Google Docs and Sheets, LibreOffice, Apple's apps and rich editors put in the clipboard. */
const FROM_EDITOR =
  /urn:schemas-microsoft-com:office|id="docs-internal-guid|<google-sheets-html-origin|data-sheets-root|content="(LibreOffice|OpenOffice|Cocoa HTML Writer)|data-pm-slice/;

const STRUCTURES = 'pre, table';

function commonAncestor(root: Element, elements: Element[]): Element {
  let ancestor = elements[0] ?? root;
  for (const element of elements) while (!ancestor.contains(element)) ancestor = ancestor.parentElement ?? root;
  return ancestor;
}

/**
 * Readability says where the article is, working on a copy. The content comes from the original, because it also
 * drops short tables, lists of links, and any section with an unlucky name such as `comments` or `extra`.
 */
function locateArticle(page: Document): Element | undefined {
  const elements = [...page.body.querySelectorAll('p, pre, table, li, dd, h2, h3')];
  elements.forEach((element, index) => element.setAttribute('data-position', String(index)));
  const serializer = (node: Node) => node as Element;
  // A threshold of one spares it the retries, each of which parses the page again.
  const content = new Readability(page.cloneNode(true) as Document, { serializer, charThreshold: 1 }).parse()?.content;
  if (!content) return undefined;
  const kept = [...content.querySelectorAll('[data-position]')].flatMap(
    (element) => elements[Number(element.getAttribute('data-position'))] ?? [],
  );
  const core = commonAncestor(page.body, kept);
  const frame = core.closest('article') ?? core.closest('main, [role="main"]') ?? page.body;
  const structures = [...frame.querySelectorAll(STRUCTURES)];
  const article = core.closest('article') ?? commonAncestor(page.body, [core, ...structures]);
  return textLength(article) < textLength(frame) * LEAST_KEPT ? frame : article;
}

/** Takes `page` apart. */
function extract(page: Document, leastFurniture: number): Article | undefined {
  const { body } = page;
  removeUnreadable(body);
  const total = textLength(body);
  if (removeFurniture(body) < leastFurniture) return undefined;
  simplifyStructure(body);
  const readable = textLength(body);
  const content = readable >= SHORTEST_ARTICLE ? locateArticle(page) : undefined;
  if (!content) return undefined;
  if (textLength(content) < Math.max(SHORTEST_ARTICLE, readable * LEAST_KEPT, total * LEAST_OF_PAGE)) return undefined;

  const heading = content.querySelector('h1') ?? body.querySelector('h1');
  const title = (heading?.textContent ?? page.title).replace(/\s+/g, ' ').trim();
  const opening = title && !content.contains(heading) ? `# ${title}\n\n` : '';
  return { title, markdown: opening + toMarkdown(content as HTMLElement) };
}

const isTooLarge = (page: Document) => page.getElementsByTagName('*').length > MOST_ELEMENTS;

/** The article in a paste's `text/html`, if the paste is a whole page and the article is clearly smaller. */
export function articleFromPaste(html: string, plainText: string): Article | undefined {
  if (html.length > LONGEST_HTML || !/<a\s/i.test(html) || FROM_EDITOR.test(html)) return undefined;
  // A parsed document has no window: it runs no script and loads nothing.
  const page = new DOMParser().parseFromString(html, 'text/html');
  const article = isTooLarge(page) ? undefined : extract(page, LEAST_FURNITURE);
  return article && article.markdown.length <= plainText.length * LARGEST_WORTH_OFFERING ? article : undefined;
}

/** The article of a live page, which is left as it is. */
export function articleFromPage(page: Document): Article | undefined {
  if (!page.querySelector('body') || isTooLarge(page)) return undefined;
  const copy = page.cloneNode(true) as Document;
  // Only the live page knows what its style sheets hide.
  const copies = copy.body.querySelectorAll('*');
  page.body.querySelectorAll('*').forEach((element, index) => {
    const isHidden = page.defaultView?.getComputedStyle(element).display === 'none';
    if (isHidden && !element.matches('[role="tabpanel"]')) copies[index]?.remove();
  });
  return extract(copy, 0);
}
