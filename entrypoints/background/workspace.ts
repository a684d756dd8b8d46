import { conversationOf } from '@/lib/claude/chat-json';
import { type ChatTree, parseTree } from '@/lib/claude/json/tree';
import { parseProject } from '@/lib/claude/project-json';
import { shownBranch } from '@/lib/claude/shown-branch';
import type { Conversation, Gap, Project } from '@/lib/core/conversation';
import type { FrontEnd } from '@/lib/core/facts';
import { toFigures } from '@/lib/core/figures';
import { Measures } from '@/lib/core/measures';
import type { PageFacts, WatchedRow } from '@/lib/core/page';
import { type CardLookup, pageMessages, rowMessage } from '@/lib/core/page-messages';
import { weigh, type Weighing } from '@/lib/core/weigh';
import type { Input, Parcel, Weighed } from '@/lib/platform/requests';
import { readSeenCards, type SeenCards, writeSeenCards } from '@/lib/platform/seen-cards';
import { readSettings } from '@/lib/platform/settings';

export interface WeighedChat {
  facts: PageFacts;
  conversation: Conversation;
  weighing: Weighing;
}

function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One tab's visit to one chat, in memory only. The tab keeps the sources and sends them again if we are stopped. */
export class Workspace {
  readonly measures = new Measures();
  project?: Project;
  private readonly uploads = new Map<string, string>();
  private readonly changed = new Set<string>();
  private rows = new Map<number, WatchedRow>();
  private tree?: ChatTree;
  private seen?: SeenCards;
  private weighed?: WeighedChat;
  private basis?: unknown[];

  constructor(readonly visit: string) {}

  get chat(): WeighedChat {
    if (!this.weighed) throw new Error('The chat has not been weighed yet');
    return this.weighed;
  }

  count = (text: string): number => this.measures.tokens(text, this.chat.weighing.model.vocabulary);

  uploaded = ({ slot, name }: { slot: string; name: string }): { name: string; text: string } => ({
    name,
    text: this.uploads.get(slot) ?? '',
  });

  receive({ chunks }: Parcel): void {
    for (const { slot, text, at } of chunks) {
      this.uploads.set(slot, at === 0 ? text : (this.uploads.get(slot) ?? '') + text);
      this.changed.add(slot);
    }
  }

  async weigh({ facts, rows: sent, mounted }: Input<'weigh'>): Promise<Weighed> {
    const rows = sent.flatMap((row) => (typeof row === 'number' ? (this.rows.get(row) ?? []) : row));
    this.rows = new Map(rows.map((row) => [row.index, row]));
    const unreadable = this.readUploads();
    if (!this.tree) this.seen ??= await readSeenCards(facts.chatId);

    const shown = mounted.flatMap((index) => this.rows.get(index) ?? []);
    const { conversation, behind } = this.tree ? this.fromJson(this.tree, shown, facts) : this.fromPage(rows, facts);
    const project = this.project?.id === conversation.projectId ? this.project : undefined;
    const weighing = this.weighOnce(conversation, project);
    this.weighed = { facts, conversation, weighing };
    await this.rememberPastes(rows, facts, weighing);

    const figures = toFigures(conversation, weighing, this.measures, { project, frontEnd: frontEndOf(rows, facts) });
    return { figures, unreadable, behind };
  }

  /** Rows that merely confirm the JSON's branch, as on every page load, change nothing that was weighed. */
  private weighOnce(conversation: Conversation, project: Project | undefined): Weighing {
    const { messages, gaps } = conversation;
    const basis = gaps.length === 0 ? [this.tree, messages.at(-1)?.id, project] : undefined;
    if (basis?.every((part, at) => part === this.basis?.[at])) return this.chat.weighing;
    this.measures.sweep();
    const weighing = weigh(conversation, this.measures, { project });
    this.basis = basis;
    return weighing;
  }

  /** Tells whether a new JSON turned out to be no chat, in which case the last good one stays. */
  private readUploads(): boolean {
    if (this.changed.delete('project')) {
      const json = (slot: string): unknown => parseJson(this.uploads.get(slot));
      const answers = { details: json('details'), docs: json('docs'), stats: json('stats') };
      this.project = parseProject(this.uploads.get('project') ?? '', answers);
    }
    if (!this.changed.delete('chat')) return false;
    const tree = parseTree(parseJson(this.uploads.get('chat')));
    this.uploads.delete('chat');
    this.tree = tree ?? this.tree;
    return !tree;
  }

  private fromJson(tree: ChatTree, rows: WatchedRow[], facts: PageFacts) {
    const { leaf, newer } = shownBranch(tree, rows, facts.moved);
    const conversation = conversationOf(tree, leaf);
    conversation.messages.push(...newer.map((row) => rowMessage(row, this.lookUp)));
    conversation.projectId ??= facts.projectId;
    if (newer.length > 0) conversation.gaps.push('not-caught-up');
    else if (rows.length > 0 && conversation.messages.length === 0) conversation.gaps.push('unreadable-messages');
    const unfinished = leaf?.raw?.sender === 'assistant' && !leaf.raw.stop_reason && facts.moved;
    return { conversation, behind: newer.length > 0 || unfinished };
  }

  private fromPage(rows: WatchedRow[], { chatId: id, title, model, projectId, loaded }: PageFacts) {
    const gaps: Gap[] = ['page-only'];
    if (rows.length < Math.max(loaded, (rows.at(-1)?.index ?? -1) + 1)) gaps.push('missing-rows');
    const conversation: Conversation = { id, title, model, projectId, gaps, messages: pageMessages(rows, this.lookUp) };
    return { conversation, behind: false };
  }

  private readonly lookUp: CardLookup = (row, position) =>
    this.uploads.get(row.pastes?.[position] ?? '') ?? this.seen?.[this.cardKey(row, position)];

  /** With the preview's hash in it, so that an edit that puts another card in this place is not mistaken for it. */
  private cardKey({ key, index, cards }: WatchedRow, position: number): string {
    const { name = '', preview = '' } = cards[position] ?? {};
    return `${key ?? index}:${position}:${this.measures.fingerprint(name + preview).hash}`;
  }

  private async rememberPastes(
    rows: WatchedRow[],
    { chatId, incognito }: PageFacts,
    { model }: Weighing,
  ): Promise<void> {
    if (!this.seen || !chatId || incognito) return;
    let added = false;
    for (const row of rows) {
      for (const [position, slot] of (row.pastes ?? []).entries()) {
        const text = this.uploads.get(slot ?? '');
        if (text === undefined) continue;
        const [key, digest] = [this.cardKey(row, position), this.measures.digest(text, model.vocabulary)];
        added ||= this.seen[key]?.hash !== digest.hash;
        this.seen[key] = digest;
      }
    }
    if (added && (await readSettings()).reading) await writeSeenCards(chatId, this.seen);
  }
}

/** Only the merged site gives its turns a key. */
function frontEndOf(rows: WatchedRow[], { chatId }: PageFacts): FrontEnd | undefined {
  if (rows.some(({ key }) => key)) return 'merged';
  return chatId && rows.some(({ role, streaming }) => role === 'assistant' && !streaming) ? 'classic' : undefined;
}
