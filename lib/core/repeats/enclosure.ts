import { LONGEST_TYPED } from './edges';
import { isCode } from './request-cues';

const OPENING = /^ {0,3}(`{3,}|~{3,}|""")[\w+#.-]*[ \t\r]*\n/m;
const HEADING = /^#{1,6} /m;

/** What is inside the one fence that holds all of `text` but for a few words around it. */
export function enclosed(text: string): string | undefined {
  const opening = OPENING.exec(text.slice(0, LONGEST_TYPED));
  if (!opening) return undefined;
  const [line, fence = ''] = opening;
  const body = text.slice(opening.index + line.length);
  let depth = 1;
  for (const { 0: mark, 1: language, index } of body.matchAll(new RegExp(`^${fence}(\\w*)[ \\t\\r]*$`, 'gm'))) {
    depth += language ? 1 : -1;
    if (depth > 0) continue;
    const [before, after] = [text.slice(0, opening.index), body.slice(index + mark.length)];
    const around = `${before}\n${after}`;
    if (after.length > LONGEST_TYPED || around.length > index) return undefined;
    // A guide with one long listing, or a program with one long string, is a document as a whole.
    const isDocument = HEADING.test(around) || (fence === '"""' && isCode(around));
    return isDocument ? undefined : body.slice(0, index).replace(/\r?\n$/, '');
  }
  return undefined;
}

/** A paste without a fence of its own that the earlier version lacks. Words around that fence may be an edit, so they keep it. */
export function likeEarlier(paste: string, earlier: string): string {
  const isBare = /^\s*(?:```|~~~)/.test(paste) && /(?:```|~~~)$/.test(paste.trimEnd());
  return (isBare && enclosed(earlier) === undefined ? enclosed(paste) : undefined) ?? paste;
}
