import { isReplying } from '@/lib/claude/page/rows';
import { waitFor } from '@/lib/claude/page/wait';
import { LARGEST_FILE } from '@/lib/core/limits';
import type { PasteFindings } from '@/lib/platform/requests';
import type { TabSession } from '@/lib/platform/tab-session';
import { type Arrival, tileRemoved } from './paste-edit';

interface Seen {
  hash: string;
  name: string;
  chatId: string;
  /** 0 while it is in the composer. */
  message: number;
}

/** A tile that goes without a reply starting within this time was removed, not sent. */
const SEND_MS = 2_000;

/** The PDFs and images attached in this tab, by content. The chat's JSON knows them only by name. */
export class FileMemory {
  private readonly seen = new Set<Seen>();

  constructor(private readonly session: TabSession) {}

  async check(arrival: Arrival, file: File): Promise<Pick<Required<PasteFindings>, 'repeat' | 'tokens'> | undefined> {
    const { visit } = this.session;
    const { name } = file;
    const digest =
      file.size > LARGEST_FILE ? undefined : await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
    const hash = digest && new Uint32Array(digest).join();
    const here = [...this.seen].filter(({ chatId }) => chatId === visit.chatId);
    const same = here.find((other) => other.hash === hash);
    if (hash && !same) void this.follow({ hash, name, chatId: visit.chatId, message: 0 }, arrival);

    await visit.settled();
    const named = await visit.ask('checkFile', { name });
    // A file of that name that we saw go in, with other content, is a new version and no repeat.
    if (!same && (!named || here.some((other) => other.name === name))) return undefined;
    const message = same?.message ?? named?.message ?? 0;
    const messageId = named?.message === message ? named.messageId : '';
    const repeat = {
      kind: same ? 'same' : 'probable',
      where: message ? 'user' : 'draft',
      name,
      message,
      messageId,
    } as const;
    return { repeat, tokens: named?.tokens ?? 0 };
  }

  private async follow(seen: Seen, arrival: Arrival): Promise<void> {
    const { session } = this;
    const message = (session.state.figures?.messages ?? 0) + 1;
    this.seen.add(seen);
    const gone = await tileRemoved(arrival, session.signal);
    this.seen.delete(seen);
    if (!gone || !(await waitFor(isReplying, SEND_MS, session.signal))) return;
    // A new chat gets its address only after the first message.
    const chatId = seen.chatId || (await waitFor(() => session.visit.chatId || undefined, SEND_MS, session.signal));
    if (chatId) this.seen.add({ ...seen, chatId, message });
  }
}
