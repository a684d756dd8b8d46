import type { Part, Project } from '../conversation';
import { documentTitle } from '../file-name';
import type { WeighedMessage } from '../ledger';
import type { Measures } from '../measures';
import type { Digest } from '../repeats/digest';
import { type Copy, Library, type Lineage, type Origin } from '../repeats/library';
import { withoutRequest } from '../repeats/typed-words';
import type { Vocabulary } from '../tokens/vocabulary';

/** A stretch of a message is a document from this size up. A shorter quotation only points at a passage. */
export const DOCUMENT_TOKENS = 200;

export interface Repeat {
  /** `probable`: a file or a card that looks like an earlier one, whose content we cannot compare. */
  kind: 'same' | 'revised' | 'excerpt' | 'probable';
  name: string;
  message: number;
  /** Where the document, or for `same` this version of it, first appeared; 0 for the Project's knowledge. */
  first: number;
  origin: Origin;
  /** 0 when the size is unknown. */
  tokens: number;
  /** The `id` of its document, when it has one. */
  document?: number;
  /** Both texts of a revision, when we have them. */
  texts?: { earlier: string; later: string };
}

export interface Version {
  message: number;
  tokens: number;
  /** Absent when we know only the digest, a preview or a name. */
  text?: string;
  digest?: Digest;
}

/** Something that the user brought into the chat, with all its copies. */
export interface ChatDocument {
  id: number;
  kind: 'text' | 'preview' | 'pdf' | 'image' | 'opaque';
  name: string;
  /** Empty for a paste. */
  fileName: string;
  messages: number[];
  /** Oldest first. */
  versions: Version[];
  /** Of the latest version. */
  tokens: number;
  digest?: Digest;
  inProject: boolean;
}

export interface Repeats {
  repeats: Repeat[];
  documents: ChatDocument[];
  library: Library;
  /** How many tokens of the user's text parts are documents rather than typed words. */
  inlineTokens: number;
}

/** A document that keeps changing does not belong in a Project. One touch-up among many copies is fine. */
export const isStable = (copies: number, versions: number): boolean => copies - versions >= 2 * (versions - 1);

/** Browsers give every pasted picture the same name. */
export const isGenericName = (name: string): boolean => /^(image(\.\w+)?)?$/i.test(name);

/** What a file or a card must share with another to be probably the same. */
function lookOf(part: Part): string | undefined {
  if (part.kind === 'preview') return `preview ${part.name} ${part.text}`;
  if (part.kind === 'pdf') return `pdf ${part.name} ${part.pages ?? ''}`;
  if (part.kind === 'opaque') return `file ${part.name}`;
  if (part.kind !== 'image' || isGenericName(part.name)) return undefined;
  return `image ${part.name} ${part.width ?? ''} ${part.height ?? ''}`;
}

class RepeatFinder implements Repeats {
  readonly repeats: Repeat[] = [];
  readonly documents: ChatDocument[] = [];
  readonly library: Library;
  inlineTokens = 0;
  private readonly byLineage = new Map<Lineage, ChatDocument>();
  private readonly byLook = new Map<string, ChatDocument>();
  private readonly artifacts = new Map<string, Lineage>();

  constructor(
    private readonly measures: Measures,
    private readonly vocabulary: Vocabulary,
  ) {
    this.library = new Library(measures, vocabulary);
  }

  readReply(part: Part, tokens: number, message: number): void {
    if (part.kind === 'artifact' && part.content) {
      const copy: Copy = { message, name: part.name, setting: 'attachment', text: part.content };
      this.artifacts.set(part.name, this.library.add('reply', copy, this.artifacts.get(part.name)));
    } else if (part.kind === 'text' && tokens >= DOCUMENT_TOKENS) {
      this.library.add('reply', { message, name: '', setting: 'reply', text: part.text });
    }
  }

  readUser(part: Part, tokens: number, message: number): void {
    if (part.kind === 'text') {
      if (tokens >= DOCUMENT_TOKENS) this.compare({ message, name: '', setting: 'message', text: part.text }, '');
    } else if (part.kind === 'document') {
      if (part.text.trim()) this.compare({ message, name: part.name, setting: 'attachment', text: part.text }, '');
    } else if (part.kind === 'preview' && part.seen) {
      this.compare({ message, name: part.name, setting: 'attachment', seen: part.seen }, part.text);
    } else if (part.kind === 'preview' || part.kind === 'pdf' || part.kind === 'image' || part.kind === 'opaque') {
      const name = part.name || (part.kind === 'preview' ? documentTitle(part.text) : '');
      const look = lookOf(part);
      const earlier = look === undefined ? undefined : this.byLook.get(look);
      const entry = earlier ?? this.open(part.kind, name, part.name);
      if (look !== undefined) this.byLook.set(look, entry);
      entry.messages.push(message);
      entry.tokens = part.kind === 'preview' ? 0 : tokens;
      const first = entry.messages[0] ?? message;
      if (!earlier) entry.versions.push({ message, tokens: entry.tokens });
      else
        this.repeats.push({
          kind: 'probable',
          name,
          message,
          first,
          origin: 'user',
          tokens: entry.tokens,
          document: entry.id,
        });
    }
  }

  private compare(copy: Copy, preview: string): void {
    const { message } = copy;
    const found = this.library.match(copy);
    const text = copy.setting === 'message' ? withoutRequest(found?.stretch ?? copy.text ?? '') : copy.text;
    const tokens = text === undefined ? this.library.digest(copy).tokens : this.measures.tokens(text, this.vocabulary);
    if (copy.setting === 'message') this.inlineTokens += tokens;
    const match = found?.kind === 'excerpt' && tokens < DOCUMENT_TOKENS ? undefined : found;
    const title = copy.name || documentTitle(text ?? preview);

    let entry = match?.own && this.byLineage.get(match.own.lineage);
    let repeat: Repeat | undefined;
    if (match) {
      const { kind, lineage } = match;
      const source = this.byLineage.get(lineage);
      const first = kind === 'revised' ? lineage.first.message : lineage.unchangedSince;
      const earlier = source?.versions.at(-1)?.text ?? lineage.latest.text;
      const name = source?.name ?? (lineage.latest.name || title);
      const texts = kind === 'revised' && earlier && text ? { earlier, later: text } : undefined;
      repeat = { kind, name, message, first, origin: lineage.origin, tokens, document: source?.id, texts };
      this.repeats.push(repeat);
      // The whole document travels anyway, unless it is one of Claude's replies.
      if (kind === 'excerpt' && lineage.origin !== 'reply') return;
    }

    const digest = text === undefined ? copy.seen : this.measures.digest(text, this.vocabulary);
    entry ??= this.open('text', title, copy.name);
    if (repeat) repeat.document = entry.id;
    entry.messages.push(message);
    entry.inProject = match?.kind === 'same' && match.lineage.origin === 'project';
    if (match?.own?.kind === 'same') {
      // A second copy shows where the typed words of the first one ended.
      const latest = entry.versions.at(-1);
      if (latest && text !== undefined) Object.assign(latest, { text, tokens, digest });
    } else {
      entry.versions.push({ message, tokens, text, digest });
      this.byLineage.set(this.library.add('user', copy, match?.own?.lineage), entry);
    }
    entry.tokens = tokens;
    entry.digest = digest;
  }

  private open(kind: ChatDocument['kind'], name: string, fileName: string): ChatDocument {
    const id = this.documents.length;
    const entry: ChatDocument = { id, kind, name, fileName, messages: [], versions: [], tokens: 0, inProject: false };
    this.documents.push(entry);
    return entry;
  }
}

/** Compares each of the user's documents with the Project's knowledge and all that came before it in context. */
export function findRepeats(
  messages: WeighedMessage[],
  project: Project | undefined,
  measures: Measures,
  vocabulary: Vocabulary,
): Repeats {
  const finder = new RepeatFinder(measures, vocabulary);
  for (const { name, text } of project?.documents ?? []) {
    finder.library.add('project', { message: 0, name, setting: 'attachment', text });
  }
  for (const { number, role, parts } of messages) {
    for (const { part, tokens } of parts) {
      if (role === 'user') finder.readUser(part, tokens, number);
      else finder.readReply(part, tokens, number);
    }
  }
  return finder;
}
