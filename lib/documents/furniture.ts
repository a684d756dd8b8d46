const NEVER_READ =
  'script, style, link, meta, noscript, template, svg, canvas, iframe, object, embed, video, audio, select, textarea, input:not([type="checkbox"]), [hidden], dialog:not([open])';
const LANDMARKS =
  'nav, [role="navigation"], [role="banner"], [role="contentinfo"], [role="search"], [role="menubar"], [role="dialog"], dialog';
/** Furniture around an article, but part of it when inside. */
const FRAMES = 'header, footer, aside, [role="complementary"]';
const CONTENT = 'article, main, section, [role="main"], blockquote, figure';
const FURNITURE_NAME =
  /(^|[\s_-])(nav|navbar|navigation|navheader|navfooter|menu|footer|masthead|sidebar|breadcrumbs?|fil-?ariane|pied|cookies?|consent|newsletter|share|partage|related|toc|advert|pub)([\s_-]|$)/i;
const FEWEST_MENU_LINKS = 4;

/** Spaces aside, since markup and Markdown lay them out differently. */
export const textLength = (node: Node): number => (node.textContent ?? '').replace(/\s+/g, '').length;

function linkShare(element: Element): number {
  let linked = 0;
  for (const link of element.querySelectorAll('a[href]')) linked += textLength(link);
  return linked / Math.max(1, textLength(element));
}

/** Links alone, with no heading or paragraph of the article just before to introduce them. */
function isMenu(element: Element): boolean {
  if (element.querySelectorAll('a[href]').length < FEWEST_MENU_LINKS || element.closest(CONTENT)) return false;
  return linkShare(element) > 0.8 && !element.previousElementSibling?.matches('p, h2, h3, h4');
}

export function removeUnreadable(root: Element): void {
  for (const element of root.querySelectorAll(NEVER_READ)) element.remove();
  for (const element of root.querySelectorAll('[style*="none"]')) {
    if (/display: *none/.test(element.getAttribute('style') ?? '')) element.remove();
  }
  for (const link of root.querySelectorAll('a[href*="#"], button')) {
    if (/^([#¶§🔗↩]|copy|copier)?$/iu.test(link.textContent.trim())) link.remove();
  }
}

/** Removes menus, banners and footers, and gives the length of the text that went with them. */
export function removeFurniture(root: Element): number {
  const total = textLength(root);
  const removeAll = (selector: string, isFurniture: (element: Element) => boolean) => {
    for (const element of root.querySelectorAll(selector)) {
      if (root.contains(element) && isFurniture(element)) element.remove();
    }
  };
  // A wrapper such as `has-sidebar` is named after furniture, yet holds the article.
  const isMinor = (element: Element) =>
    !element.querySelector('main, pre') && (textLength(element) < total / 3 || linkShare(element) > 0.5);
  removeAll(LANDMARKS, isMinor);
  removeAll(
    FRAMES,
    (element) => !element.parentElement?.closest(CONTENT) && !opensArticle(element) && isMinor(element),
  );
  removeAll(
    'div, ul, table, p, form',
    (element) =>
      FURNITURE_NAME.test(`${element.id} ${element.className}`) &&
      // On a dietitian's page, a "menu" is a meal.
      (linkShare(element) > 0.3 || /footer|pied|cookie|consent|newsletter/i.test(element.id + element.className)) &&
      !element.querySelector('h1') &&
      isMinor(element),
  );
  removeAll('ul, div, td', (element) => isMenu(element) && !element.querySelector('h1'));
  return total - textLength(root);
}

function opensArticle(element: Element): boolean {
  return element.matches('header') && element.querySelector('h1') !== null && linkShare(element) < 0.2;
}
