import { askBackground, VisitLost } from '@/lib/platform/ask';
import type { Answers, ChatRequest, Input } from '@/lib/platform/requests';

/** Serialising a message blocks the page, for a few milliseconds at this size. */
const CHUNK_LENGTH = 512 * 1024;

/**
 * A visit's line to the background, which forgets everything when it is stopped. The sources stay here, as blobs
 * outside the page's heap, so that it can be brought back without a new request and without storing any text.
 */
export class Uplink {
  private readonly visit = crypto.randomUUID();
  private readonly sources = new Map<string, Promise<Blob>>();
  /** Uploads go in order, and a request waits for those before it. */
  private queue: Promise<unknown>;
  private restoring?: Promise<void>;

  /** `reweigh` sends the page's rows again after the sources. */
  constructor(
    private readonly reweigh: (send: (input: Input<'weigh'>) => Promise<unknown>) => Promise<unknown>,
    private readonly signal: AbortSignal,
  ) {
    this.queue = askBackground('open', { visit: this.visit }).catch(() => undefined);
  }

  upload(slot: string, text: string, copy: Promise<Blob> = Promise.resolve(new Blob([text]))): void {
    this.sources.set(slot, copy);
    // A failure here shows in the next request, which then sends everything again.
    this.queue = this.queue.then(() => this.send(slot, text)).catch(() => undefined);
  }

  forget(slot: string): void {
    this.sources.delete(slot);
  }

  async ask<Name extends ChatRequest>(name: Name, input: Input<Name>): Promise<Answers[Name]> {
    await Promise.all([this.queue, this.restoring]);
    try {
      return await askBackground(name, input, this.visit);
    } catch (error) {
      this.signal.throwIfAborted();
      // Stopped in mid-request, the background closes the channel instead of saying that the visit is lost.
      if (!(error instanceof VisitLost) && !String(error).includes('channel closed')) throw error;
      await (this.restoring ??= this.restore().finally(() => (this.restoring = undefined)));
      return askBackground(name, input, this.visit);
    }
  }

  private async restore(): Promise<void> {
    await askBackground('open', { visit: this.visit });
    for (const [slot, source] of this.sources) await this.send(slot, await (await source).text());
    await this.reweigh((input) => askBackground('weigh', input, this.visit));
  }

  private async send(slot: string, text: string): Promise<void> {
    const sent: Promise<unknown>[] = [];
    for (let at = 0; at === 0 || at < text.length; at += CHUNK_LENGTH) {
      // Two chunks in flight keep both sides busy, and waiting for the older one lets the page breathe.
      await sent.at(-2);
      this.signal.throwIfAborted();
      const chunk = askBackground(
        'upload',
        { slot, chunk: text.slice(at, at + CHUNK_LENGTH), first: at === 0 },
        this.visit,
      );
      chunk.catch(() => undefined);
      sent.push(chunk);
    }
    await Promise.all(sent);
  }
}
