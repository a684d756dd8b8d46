// Runs in the page before any other script. It reacts to changes and never polls, so its times are exact.

export interface Awaited {
  selector: string;
  text: string;
}

/** Times are on the page's clock, which starts with the navigation. */
export interface PageState {
  /** The last click, paste or in-app switch. */
  actedAt: number;
  /** The last change of the figure, or the end of the last long task. */
  busyAt: number;
  /** Absent while the figure is missing, zero or "at least". */
  count?: { tokens: number; at: number };
  replyEndedAt?: number;
  /** The end of the first frame that showed what was awaited. */
  shownAt?: number;
  longTasks: { at: number; ms: number }[];
}

declare global {
  var probe: typeof api;
}

const FIGURE = /(at least )?(\d[\d,.]*)\s?([km]?)\s*tokens/i;
const UNITS: Record<string, number> = { k: 1e3, m: 1e6 };
/** These hold the user's words, and most of the page's nodes. */
const SKIPPED = 'head, nav, [role=feed], [contenteditable], .cards';
const CHANGES = { subtree: true, childList: true, characterData: true, attributeFilter: ['data-is-streaming'] };

const state: PageState = { actedAt: 0, busyAt: 0, longTasks: [] };
const observer = new MutationObserver(look);
let awaited: Awaited | undefined;
let wasStreaming = false;

/** The text under a node, through open shadow roots, which are added to `roots`. */
function textOf(node: Node, roots: ParentNode[]): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(SKIPPED) || node.localName === 'style') return '';
  if (node.shadowRoot) roots.push(node.shadowRoot);
  return [...(node.shadowRoot ?? node).childNodes].map((child) => textOf(child, roots)).join(' ');
}

function look(): void {
  const now = performance.now();
  const roots: ParentNode[] = [document];
  const text = [...document.children].map((child) => textOf(child, roots)).join();
  for (const root of roots) observer.observe(root, CHANGES);

  const [, partial, digits = '0', unit = ''] = FIGURE.exec(text) ?? [];
  const tokens = partial ? 0 : Number(digits.replaceAll(',', '')) * (UNITS[unit.toLowerCase()] ?? 1);
  if (tokens !== (state.count?.tokens ?? 0)) {
    state.count = tokens ? { tokens, at: now } : undefined;
    state.busyAt = now;
  }

  const streaming = document.querySelector('[data-is-streaming=true]') !== null;
  if (wasStreaming && !streaming) state.replyEndedAt = now;
  wasStreaming = streaming;

  if (awaited && roots.some((root) => shows(root, awaited))) {
    awaited = undefined;
    requestAnimationFrame(() => setTimeout(() => (state.shownAt = performance.now())));
  }
}

const shows = (root: ParentNode, wanted?: Awaited): boolean =>
  !!wanted && [...root.querySelectorAll(wanted.selector)].some(({ textContent }) => textContent.includes(wanted.text));

const api = {
  state,
  watch(wanted?: Awaited): void {
    awaited = wanted;
    state.shownAt = undefined;
    observer.observe(document, CHANGES);
    look();
  },
  /** So that the probe's own work is not counted while the page types, streams or idles. */
  rest: (): void => observer.disconnect(),
  go(url: string): void {
    state.actedAt = state.busyAt = performance.now();
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  },
};
globalThis.probe = api;

for (const type of ['click', 'paste']) {
  addEventListener(type, ({ isTrusted }) => isTrusted && (state.actedAt = state.busyAt = performance.now()), true);
}
new PerformanceObserver((list) => {
  for (const { startTime, duration } of list.getEntries()) {
    state.longTasks.push({ at: startTime, ms: duration });
    state.busyAt = Math.max(state.busyAt, startTime + duration);
  }
}).observe({ type: 'longtask', buffered: true });
