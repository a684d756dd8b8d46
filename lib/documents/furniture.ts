const NEVER_READ =
  'script, style, link, meta, noscript, template, svg, canvas, iframe, object, embed, video, audio, select, textarea, input:not([type="checkbox"]), [hidden]:not([hidden="until-found"]), dialog:not([open])';
const LANDMARKS =
  'nav, [role="navigation"], [role="banner"], [role="contentinfo"], [role="search"], [role="menubar"], [role="dialog"], dialog';
/** Furniture around an article, but part of it when inside. */
const FRAMES = 'header, footer, aside, [role="complementary"]';
const CONTENT = 'article, main, section, [role="main"], blockquote, figure';
const ARTICLE = 'article, main, [role="main"]';
const named = (names: string) => new RegExp(`(^|[\\s_-])(${names})([\\s_-]|$)`, 'i');
const LINKS_NAME = named(
  'nav|navbar|navigation|navheader|navfooter|footer|masthead|sidebar|breadcrumbs?|fil-?ariane|newsletter|share|partage|related|toc|advert',
);
/** Also subjects: on a dietitian's page, a "menu" is a meal and "cookies" are baked. */
const DOUBTFUL_NAME = named('menu|pied|cookies?|consent|pub');
const FOOTER_NAME = /(^|\s)((site|page|main|global)[_-])?(footer|pied([_-]de)?[_-]page)(\s|$)/i;
const NOTICE_NAME = named('footer|pied|cookies?|consent|newsletter');
const NOTICE =
  /©|droits réservés|rights reserved|mentions légales|(utilis\S{1,4} des|uses?|accept\S{0,2}( les| all)?) cookies|tout accepter|accept all|newsletter|(abonnez|inscrivez)-vous|subscribe/i;
/** In characters. */
const LONGEST_NOTICE = 600;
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

/** A name is only a hint, which the element's place, links or words must bear out. */
function livesUpToName(element: Element): boolean {
  const name = `${element.id} ${element.className}`;
  if (!LINKS_NAME.test(name) && !DOUBTFUL_NAME.test(name) && !FOOTER_NAME.test(name)) return false;
  const isOutside = !element.closest(ARTICLE);
  if (isOutside && FOOTER_NAME.test(name)) return true;
  if ((isOutside || LINKS_NAME.test(name)) && linkShare(element) > 0.3) return true;
  const mayBeNotice = NOTICE_NAME.test(name) && (isOutside || textLength(element) < LONGEST_NOTICE);
  return mayBeNotice && (LINKS_NAME.test(name) || !element.closest('article')) && NOTICE.test(element.textContent);
}

/** In a table, a tick or a cross is the answer. */
function spellOutIcons(root: Element): void {
  for (const icon of root.querySelectorAll(':is(td, th) :is(svg, i, span, [type="checkbox"])')) {
    const isDrawn = icon.matches('svg') || (textLength(icon) === 0 && !icon.querySelector('img'));
    const label =
      icon.getAttribute('aria-label') ?? icon.getAttribute('title') ?? icon.querySelector('title')?.textContent;
    if (icon.matches('input')) icon.replaceWith(icon.matches(':checked') ? '[x]' : '[ ]');
    else if (isDrawn && label) icon.replaceWith(`[${label}]`);
  }
}

export function removeUnreadable(root: Element): void {
  spellOutIcons(root);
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
    (element) => livesUpToName(element) && !element.querySelector('h1') && isMinor(element),
  );
  removeAll('ul, div, td', (element) => isMenu(element) && !element.querySelector('h1'));
  return total - textLength(root);
}

function opensArticle(element: Element): boolean {
  return element.matches('header') && element.querySelector('h1') !== null && linkShare(element) < 0.2;
}
