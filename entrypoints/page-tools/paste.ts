import type { Notice } from '@/components/flows/notice';
import { LARGEST_PASTE } from '@/lib/core/limits';
import { noticesText } from '@/lib/locales/notices';
import { loadScript } from '@/lib/platform/lazy-script';
import type { ChatVisit, Incoming } from '@/lib/platform/tab-session';
import { Arrival } from './arrival';
import type { FileMemory } from './file-memory';
import { SWAPPED } from './paste-edit';
import { articleNotice, personalNotice, referenceNotice, repeatNotice } from './paste-notices';
import type { Stage } from './stage';

const NOTICE = 'paste';
/** Shorter than any card number, so there is nothing to find. */
const SHORTEST_CHECKED = 13;
/** A page with menus has many links. Fewer, and it is not worth loading the extractor. */
const MENU_LINKS = 8;
const BINARY = /^(image\/(?!svg)|audio\/|video\/(?!mp2t)|application\/(pdf|zip|epub|msword|vnd\.(openxml|oasis)))/;

/** Checks what goes into one chat's composer. It only ever watches: the paste itself has already gone through. */
export class PasteChecks {
  /** Ends when the message is sent. */
  private round = new AbortController();

  constructor(
    private readonly stage: Stage,
    private readonly visit: ChatVisit,
    private readonly files: FileMemory,
  ) {
    let { replying } = stage.session.state;
    stage.session.subscribe(() => {
      const { state } = stage.session;
      if (state.replying && !replying) this.nextRound();
      replying = state.replying;
    }, visit.signal);
  }

  async receive(incoming: Incoming): Promise<void> {
    // A file that we attach ourselves is followed into the chat, but is nothing to warn about.
    const quiet = this.stage.filling;
    const signal = quiet ? AbortSignal.abort() : AbortSignal.any([this.round.signal, this.visit.signal]);
    // Word processors put a picture of the selection beside its text.
    if (incoming.text.trim() && incoming.files.every(({ type }) => type.startsWith('image/'))) {
      return this.checkText(new Arrival(incoming, incoming.text), incoming, signal);
    }
    for (const file of incoming.files) {
      const text = BINARY.test(file.type) ? undefined : await file.slice(0, LARGEST_PASTE + 1).text();
      if (text === undefined || text.includes('\0')) {
        await this.checkFile(new Arrival(incoming, '', file), file, signal);
        continue;
      }
      const arrival = new Arrival(incoming, text, file);
      await this.checkText(arrival, incoming, signal);
      // The next file is compared with this one too.
      if (arrival.upload) incoming.draft.attached.push(arrival.upload);
    }
  }

  private nextRound(): void {
    this.round.abort();
    this.round = new AbortController();
    this.stage.clear(NOTICE);
  }

  private show(arrival: Arrival, topic: string, notice: Notice, signal: AbortSignal): void {
    if (signal.aborted) return;
    const key = arrival.key + topic;
    const first = !(key in this.stage.notices.value);
    this.stage.notify(key, notice);
    if (!first) return;
    this.stage.clear(SWAPPED);
    void arrival.left(signal).then((left) => left && this.stage.clear(key));
  }

  private async checkText(arrival: Arrival, { draft, html, trusted }: Incoming, signal: AbortSignal): Promise<void> {
    const { stage, visit } = this;
    const { name, text, file } = arrival;
    if ((file?.size ?? text.length) > LARGEST_PASTE) {
      if (stage.allows('repeat')) this.show(arrival, 'large', { title: noticesText.tooLarge }, signal);
      return;
    }
    if (!file && text.length < SHORTEST_CHECKED) return;
    const paste = (arrival.upload = visit.watchPaste(name, text));
    if (signal.aborted) return;
    await visit.settled();
    const { tokens, repeat, reference, strongIdentifiers } = await visit.ask('checkPaste', { paste, draft, trusted });
    const warns = repeat && stage.allows('repeat');
    const referenceId = `project:${reference?.hash ?? ''}`;

    if (warns) this.show(arrival, 'repeat', repeatNotice(stage, arrival, repeat, tokens), signal);
    if (reference && !stage.session.state.dismissed.includes(referenceId)) {
      this.show(
        arrival,
        'reference',
        referenceNotice(stage, arrival, paste, reference.otherChats, referenceId),
        signal,
      );
    }
    if (strongIdentifiers.length > 0 && stage.allows('personal-data')) {
      this.show(arrival, 'personal', personalNotice(stage, arrival, strongIdentifiers), signal);
    }
    // Comparing word by word is slower, so the notice does not wait for it.
    if (warns && (repeat.kind === 'revised' || repeat.kind === 'excerpt')) {
      const shortened = await visit.ask('shortenPaste', { paste, draft });
      const stillUp = `${arrival.key}repeat` in stage.notices.value;
      if (stillUp) this.show(arrival, 'repeat', repeatNotice(stage, arrival, repeat, tokens, shortened), signal);
    }
    if (!warns && stage.allows('web-page') && html.split('<a ', MENU_LINKS + 1).length > MENU_LINKS) {
      const markdown = (await loadScript('article')).fromPaste(html, text)?.markdown;
      const size = markdown ? await visit.ask('count', { text: markdown }) : tokens;
      if (markdown && size < tokens)
        this.show(arrival, 'article', articleNotice(stage, arrival, markdown, [tokens, size]), signal);
    }
  }

  private async checkFile(arrival: Arrival, file: File, signal: AbortSignal): Promise<void> {
    const found = this.stage.allows('repeat') && (await this.files.check(arrival, file));
    if (found) this.show(arrival, 'repeat', repeatNotice(this.stage, arrival, found.repeat, found.tokens), signal);
  }
}
