import { browser } from 'wxt/browser';
import { pendingCards } from '@/lib/claude/page/attachments';
import { readDraft } from '@/lib/claude/page/composer';
import { limitNoticeShown, shownModel, shownProjectId, shownTitle } from '@/lib/claude/page/frame';
import { isReplying } from '@/lib/claude/page/rows';
import { incognitoChatId } from '@/lib/claude/routes';
import type { Card, WatchedRow } from '@/lib/core/page';
import type { DraftWeight, Route, TabState } from '@/lib/core/tab-state';
import type { Answers, ChatRequest, Input, Weighed } from '@/lib/platform/requests';
import { type ChatVisit, INCOGNITO_FLOW, type Upload } from '@/lib/platform/tab-session';
import { ChatFetcher } from './chat-fetcher';
import { ModelSwitch } from './model-switch';
import { RowMemory } from './row-memory';
import type { SiteRequests } from './site-requests';
import { Uplink } from './uplink';
import { pastesOf, sentWith, type WatchedPaste } from './watched-pastes';

export interface VisitHost {
  requests: SiteRequests;
  state(): TabState;
  update(change: Partial<TabState>): void;
  fail: (error: unknown) => void;
}

/** How long a paste or a click waits for a slow request before it makes do with the page. */
const PATIENCE_MS = 3_000;

/** Keeps one chat's figures current, from the page and the JSON. Nothing that it learns outlives `signal`. */
export class Visit implements ChatVisit {
  readonly modelSwitch = new ModelSwitch();
  readonly rows: RowMemory;
  private readonly uplink: Uplink;
  private readonly fetcher: ChatFetcher;
  private sentRows = new Set<WatchedRow>();
  private pastes: WatchedPaste[] = [];
  /** Pastes made on the page before this one, which are ours only if this chat turns out to be born from it. */
  private inherited: WatchedPaste[];
  private hasJson = false;
  private moves = { seen: 0, caughtUp: 0 };
  private weighing?: Promise<Weighed | undefined>;
  private nextWeighing?: Promise<Weighed | undefined>;
  private project?: { id: string; loaded: Promise<void>; failed?: boolean };
  private streamingText = '';

  constructor(
    private readonly route: Route,
    private readonly host: VisitHost,
    readonly signal: AbortSignal,
    previous?: Visit,
  ) {
    const born =
      previous && (previous.route.kind === 'new' || previous.route.kind === 'project') && route.kind === 'chat';
    const continued = born || previous?.route === route;
    this.rows = new RowMemory(continued ? previous.rows.reader : undefined);
    this.inherited = born ? [...previous.pastes, ...previous.inherited] : [];
    this.uplink = new Uplink(() => this.weighInput(this.rows.all()), signal);
    const deliver = (text: string, copy: Promise<Blob>) => this.deliver(text, copy);
    this.fetcher = new ChatFetcher(host.requests, { deliver, report: (status) => this.update(status) }, signal);
  }

  get chatId(): string {
    return this.route.chatId ?? (this.route.kind === 'incognito' && !this.rows.isEmpty ? incognitoChatId() : '') ?? '';
  }

  get flowKey(): string {
    return this.route.kind === 'incognito' ? INCOGNITO_FLOW : this.chatId;
  }

  get incognito(): boolean {
    return this.route.kind === 'incognito' || browser.extension.inIncognitoContext;
  }

  fetch(): void {
    if (this.chatId && this.route.kind !== 'page-only-chat') this.fetcher.fetch(this.chatId);
    if (this.route.projectId) void this.loadProject(this.route.projectId);
    this.retryProject();
  }

  /** Reads the page after it has changed. */
  look(changedElements: Set<Element>): void {
    const [wasEmpty, wasReplying] = [this.rows.isEmpty, this.host.state().replying];
    const { added, moved } = this.rows.update(changedElements);
    const replying = !this.rows.isEmpty && isReplying();
    const ended = wasReplying && !replying;
    const bound = added && this.bindPastes(replying);
    if (moved || replying !== wasReplying) this.moves.seen++;
    this.update({ replying, siteNotice: limitNoticeShown(), ...(ended && { repliedAt: Date.now() }) });
    this.checkModel();

    if (ended) this.fetch();
    if (moved || bound || replying !== wasReplying || (added && (wasEmpty || !this.hasJson))) {
      void this.weigh().then(
        (weighed) => weighed?.behind && !this.host.state().replying && !this.fetcher.busy && this.fetch(),
      );
    }
    if (replying && this.rows.streamingText !== this.streamingText) void this.countStream().catch(this.host.fail);
  }

  async ask<Name extends ChatRequest>(name: Name, input: Input<Name>): Promise<Answers[Name]> {
    await (this.nextWeighing ?? this.weighing ?? (this.host.state().figures ? undefined : this.weigh()));
    return this.uplink.ask(name, input);
  }

  async settled(): Promise<void> {
    this.retryProject();
    const loading = this.fetcher.current.then(() => this.project?.loaded);
    await Promise.race([
      loading,
      new Promise((resolve) => AbortSignal.timeout(PATIENCE_MS).addEventListener('abort', resolve)),
    ]);
  }

  watchPaste(name: string, text: string): Upload {
    const upload = { slot: crypto.randomUUID(), name };
    this.uplink.upload(upload.slot, text);
    this.pastes.push({ ...upload, text, fromRow: this.rows.loaded });
    return upload;
  }

  forgetPaste({ slot }: Upload): void {
    this.pastes = this.pastes.filter((paste) => paste.slot !== slot);
  }

  composerCards(): { card: Card; paste?: Upload & { text: string } }[] {
    const cards = pendingCards().map(({ card }) => card);
    const pastes = pastesOf(cards, this.pastes);
    return cards.map((card, at) => ({ card, paste: pastes[at] }));
  }

  attached(): Upload[] {
    return this.composerCards().flatMap(({ paste }) => (paste ? [{ slot: paste.slot, name: paste.name }] : []));
  }

  async weighDraft(): Promise<DraftWeight> {
    const attached = this.attached();
    const { tokens } = await this.ask('checkDraft', { text: readDraft(), attached });
    return { tokens, unsized: pendingCards().length - attached.length };
  }

  async refreshProject(): Promise<void> {
    const id = this.project?.id;
    this.project = undefined;
    if (id) await this.loadProject(id);
  }

  /** After a reply, a paste or a click, and so never in a loop. */
  private retryProject(): void {
    if (this.project?.failed) void this.refreshProject();
  }

  private update(change: Partial<TabState>): void {
    if (!this.signal.aborted) this.host.update(change);
  }

  private checkModel(): void {
    const { replying, figures } = this.host.state();
    if (!this.rows.isEmpty) this.update({ switched: this.modelSwitch.check(shownModel(), replying, figures) });
  }

  private bindPastes(replying: boolean): boolean {
    if (replying || this.rows.loaded <= 2) {
      for (const { slot, text } of this.inherited) this.uplink.upload(slot, text);
      this.pastes.push(...this.inherited);
    }
    this.inherited = [];
    const last = this.pastes.length > 0 ? this.rows.all().findLast(({ role }) => role === 'user') : undefined;
    const row = last && sentWith(last, this.pastes);
    if (!row) return false;
    this.rows.set(row);
    for (const { slot } of this.pastes) if (!row.pastes?.includes(slot)) this.uplink.forget(slot);
    // The page that began a chat hands its pastes on to it.
    this.inherited = this.route.chatId || this.route.kind === 'incognito' ? [] : this.pastes;
    this.pastes = [];
    return true;
  }

  private async deliver(text: string, copy: Promise<Blob>): Promise<'current' | 'behind' | 'unreadable'> {
    this.uplink.upload('chat', text, copy);
    const weighed = await this.weigh();
    if (!weighed || weighed.unreadable) return 'unreadable';
    this.hasJson = true;
    return weighed.behind && !this.host.state().replying ? 'behind' : 'current';
  }

  private loadProject(id: string): Promise<void> | undefined {
    if (this.project?.id === id || !this.host.requests.allowed()) return undefined;
    const loaded: Promise<void> = this.host.requests.project(id, this.signal).then(async (answers) => {
      for (const [slot, text] of [...answers, ['project', id] as const]) this.uplink.upload(slot, text);
      const weighed = await this.weigh();
      if (this.project?.loaded === loaded) this.project.failed = !weighed?.figures.project;
    });
    this.project = { id, loaded };
    return loaded;
  }

  private async countStream(): Promise<void> {
    const text = (this.streamingText = this.rows.streamingText);
    const streamed = await this.ask('count', { text });
    if (this.host.state().replying) this.update({ streamed });
  }

  /** One weighing at a time. All who ask meanwhile share the next one. */
  private weigh(): Promise<Weighed | undefined> {
    const start = (): Promise<Weighed | undefined> => {
      this.nextWeighing = undefined;
      this.weighing = this.weighNow().catch((error: unknown) => {
        this.sentRows.clear();
        // The figure on show can no longer be vouched for.
        this.update({ figures: undefined, references: [] });
        if (!this.signal.aborted) this.host.fail(error);
        return undefined;
      });
      return this.weighing;
    };
    return (this.nextWeighing ??= (this.weighing ?? Promise.resolve()).then(start));
  }

  private async weighNow(): Promise<Weighed> {
    this.signal.throwIfAborted();
    const [moves, { replying }] = [this.moves.seen, this.host.state()];
    const weighed = await this.uplink.ask('weigh', this.weighInput(this.unsentRows()));
    const { figures, behind } = weighed;
    if (!behind && !replying && !figures.gaps.includes('page-only')) this.moves.caughtUp = moves;
    this.update({ figures, ...(!replying && { streamed: 0 }) });
    this.checkModel();
    if (figures.projectId) void this.loadProject(figures.projectId);
    if (figures.movable.length === 0) this.update({ references: [] });
    // Not while a reply streams, nor when another weighing is about to outdate this one.
    else if (!replying && !this.nextWeighing)
      this.uplink.ask('references', {}).then((references) => this.update({ references }), this.host.fail);
    return weighed;
  }

  /** Rows go once. Those of a restoration are not marked, since the weighing that it retries may undo them. */
  private unsentRows(): Input<'weigh'>['rows'] {
    const all = this.rows.all();
    const rows = all.map((row) => (this.sentRows.has(row) ? row.index : row));
    this.sentRows = new Set(all);
    return rows;
  }

  private weighInput(rows: Input<'weigh'>['rows']): Input<'weigh'> {
    // The header and the picker can still be the last chat's until this one has rows.
    const drawn = !this.rows.isEmpty || !this.route.chatId;
    const facts = {
      chatId: this.chatId,
      title: drawn ? shownTitle() : '',
      loaded: this.rows.loaded,
      model: shownModel()?.model,
      projectId: this.route.projectId ?? (drawn ? shownProjectId() : undefined),
      incognito: this.incognito,
      account: this.host.requests.account,
      moved: this.moves.seen > this.moves.caughtUp,
    };
    return { facts, rows, mounted: this.rows.mounted };
  }
}
