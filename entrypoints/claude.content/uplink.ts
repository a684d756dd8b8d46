import { askBackground, VisitLost } from '@/lib/platform/ask';
import type { Answers, ChatRequest, Input } from '@/lib/platform/requests';

/** Serialising a message blocks the page, for a few milliseconds at this size. */
const CHUNK_LENGTH = 512 * 1024;
const MOST_TRIES = 3;

/**
 * A visit's line to the background, which forgets everything when it is stopped. The sources stay here, as blobs
 * outside the page's heap, so that it can be brought back without a new request and without storing any text.
 */
export class Uplink {
  private readonly visit = crypto.randomUUID();
  private readonly sources = new Map<string, Promise<Blob>>();
  /** Uploads go in order, and a request waits for those before it. */
  private queue: Promise<unknown> = Promise.resolve();
  private restorations = 0;

  /** `reweigh` sends the page's rows again after the sources. */
  constructor(
    private readonly reweigh: (send: (input: Input<'weigh'>) => Promise<unknown>) => Promise<unknown>,
    private readonly signal: AbortSignal,
  ) {
    this.enqueue(() => askBackground('open', { visit: this.visit }));
  }

  upload(slot: string, text: string, copy: Promise<Blob> = Promise.resolve(new Blob([text]))): void {
    this.sources.set(slot, copy);
    this.enqueue(() => this.send(slot, text));
  }

  forget(slot: string): void {
    this.sources.delete(slot);
  }

  async ask<Name extends ChatRequest>(name: Name, input: Input<Name>): Promise<Answers[Name]> {
    for (let tries = 1; ; tries++) {
      for (let awaited; awaited !== this.queue;) await (awaited = this.queue);
      const { restorations } = this;
      try {
        return await askBackground(name, input, this.visit);
      } catch (error) {
        this.signal.throwIfAborted();
        if (!(error instanceof VisitLost) || tries === MOST_TRIES) throw error;
        // Several requests can find the visit lost, and one restoration serves them all.
        if (restorations === this.restorations) {
          this.restorations++;
          this.enqueue(() => this.restore());
        }
      }
    }
  }

  /** A step fails when the background is stopped. The next request then finds the visit lost, and restores it. */
  private enqueue(step: () => Promise<unknown>): void {
    this.queue = this.queue.then(() => this.signal.aborted || step()).catch(() => undefined);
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
