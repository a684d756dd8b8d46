import { DECORATION } from '../selectors';

/** The site draws its icons with a font, from Unicode's private use area. */
const ICON_GLYPHS = /[\uE000-\uF8FF]/g;

export const withoutGlyphs = (text: string): string => text.replace(ICON_GLYPHS, '');

/** The first match of the first selector that has one. */
export function findBest(selectors: string[]): HTMLElement | undefined {
  for (const selector of selectors) {
    const element = document.querySelector<HTMLElement>(selector);
    if (element) return element;
  }
}

export const selfOrInside = (element: Element, selector: string): Element | null =>
  element.matches(selector) ? element : element.querySelector(selector);

/** The matches that are not inside another match, in order. */
export function outermost(root: ParentNode, selector: string): Element[] {
  const found: Element[] = [];
  for (const element of root.querySelectorAll(selector)) if (!found.at(-1)?.contains(element)) found.push(element);
  return found;
}

function textNodes(node: Node): Text[] {
  if (node instanceof Text) return [node];
  return node instanceof Element && !node.matches(DECORATION) ? [...node.childNodes].flatMap(textNodes) : [];
}

/** The separate pieces of visible text on a control or a card. */
export function labels(node: Node | null | undefined): string[] {
  const nodes = node ? textNodes(node) : [];
  return nodes.map(({ data }) => withoutGlyphs(data).replace(/\s+/g, ' ').trim()).filter(Boolean);
}
