import type { PageRow } from '@/lib/core/page';
import { branchTo, type ChatTree, type TreeNode } from './json/tree';
import { BORROWED_KEY_SUFFIX } from './selectors';

export interface ShownBranch<Row> {
  leaf: TreeNode | undefined;
  /** Rows at the end of the page that the JSON does not hold yet. They follow `leaf`. */
  newer: Row[];
}

/** Rendering drops Markdown and rewrites links and formulas, so a row matches its message on most words, not all. */
const MATCHING_SHARE = 0.7;
const COMPARED_LENGTH = 4000;

const wordsIn = (text: string): Set<string> =>
  new Set(
    text
      .slice(0, COMPARED_LENGTH)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );

/** `held` is the share of the row's words that the message has. `score` also counts the words that the row lacks. */
function likeness(row: PageRow, node: TreeNode | undefined): { held: number; score: number } {
  const raw = node?.raw;
  if (!raw || (raw.sender === 'human') !== (row.role === 'user')) return { held: 0, score: -1 };
  const blocks = Array.isArray(raw.content) ? raw.content : [{ text: raw.content }];
  const written = wordsIn(
    blocks.map(({ text }) => (typeof text === 'string' ? text : '')).join('\n') || (raw.text ?? ''),
  );
  const shown = wordsIn(row.text);
  const shared = [...shown].filter((word) => written.has(word)).length;
  return { held: shown.size ? shared / shown.size : 1, score: shared / (shown.size + written.size - shared || 1) };
}

function levelsOf(tree: ChatTree): TreeNode[][] {
  const levels: TreeNode[][] = [];
  const met = new Set<TreeNode>();
  for (let level = tree.roots; level.length > 0;) {
    levels.push(level);
    for (const node of level) met.add(node);
    level = level.flatMap(({ children }) => children.filter((child) => !met.has(child)));
  }
  return levels;
}

function newestLeafUnder(node: TreeNode): TreeNode {
  const met = new Set([node]);
  let leaf = node;
  for (let child = leaf.children.at(-1); child && !met.has(child); child = leaf.children.at(-1))
    met.add((leaf = child));
  return leaf;
}

/**
 * The merged site switches version without telling its server, and both sites show a turn before the JSON has it,
 * so the page's rows choose the leaf. Rows unknown to the JSON are believed only when the page has `moved` since.
 */
export function shownBranch<Row extends PageRow>(tree: ChatTree, rows: Row[], moved: boolean): ShownBranch<Row> {
  let branch = branchTo(tree, tree.leaf).nodes;
  if (!moved && branch.length === tree.nodes.size) return { leaf: tree.leaf, newer: [] };
  let onBranch = new Set(branch);
  const levels = levelsOf(tree);

  function nodeOf(row: Row): TreeNode | undefined {
    if (row.key?.endsWith(BORROWED_KEY_SUFFIX))
      return tree.nodes.get(row.key.replace(BORROWED_KEY_SUFFIX, ''))?.children[0];
    if (row.key) return tree.nodes.get(row.key);
    const parent = branch[row.index - 1];
    const candidates = new Set([branch[row.index], ...(parent?.children ?? []), ...(levels[row.index] ?? [])]);
    const rated = [...candidates].map((node) => ({ node, ...likeness(row, node) }));
    return rated.filter(({ held }) => held >= MATCHING_SHARE).sort((a, b) => b.score - a.score)[0]?.node;
  }

  let lastKnown: { node: TreeNode; index: number } | undefined;
  let newer: Row[] = [];
  for (const row of rows) {
    const node = row.streaming ? undefined : nodeOf(row);
    if (!node) {
      newer = newer.at(-1)?.index === row.index - 1 ? [...newer, row] : [row];
      continue;
    }
    if (!onBranch.has(node)) onBranch = new Set((branch = branchTo(tree, newestLeafUnder(node)).nodes));
    [lastKnown, newer] = [{ node, index: row.index }, []];
  }

  const first = newer[0];
  if (!moved || !first) return { leaf: branch.at(-1), newer: [] };
  const adjacent = lastKnown?.index === first.index - 1 ? lastKnown.node : undefined;
  return { leaf: adjacent ?? branch[Math.min(first.index, branch.length) - 1], newer };
}
