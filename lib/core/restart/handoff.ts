import type { Language } from '../language/detect';
import type { Cargo } from './plan';

export interface TextFile {
  name: string;
  text: string;
}

/** About where the site itself turns a paste into a card. */
const LONG_DOCUMENT = 4_000;
/** Typing more than this into the site's editor takes seconds. */
const LONG_DELIVERABLE = { characters: 30_000, lines: 400 };

const HEADINGS = {
  fr: { deliverable: 'Dernière version produite', document: 'Document' },
  en: { deliverable: 'Latest version produced', document: 'Document' },
};

const DELIVERABLE_HEADINGS = Object.values(HEADINGS).map(({ deliverable }) => deliverable);
const HEADING_LINE = new RegExp(`^\\[(${DELIVERABLE_HEADINGS.join('|')}|Document)(?: – .*)?\\]\\n`, 'm');

/** The documents inside a message that `composeHandoff` wrote, or undefined for any other message. */
export function documentsInHandoff(text: string): string[] | undefined {
  const sections = text.split(HEADING_LINE);
  if (!DELIVERABLE_HEADINGS.includes(sections[1] ?? '')) return undefined;
  return sections.filter((_, at) => at % 2 === 0 && sections[at - 1] === 'Document');
}

export function travelsAsFile({ kind, text }: Pick<Cargo, 'kind' | 'text'>): boolean {
  if (kind !== 'deliverable') return text.length > LONG_DOCUMENT;
  return text.length > LONG_DELIVERABLE.characters || text.split('\n').length > LONG_DELIVERABLE.lines;
}

/** The new chat's first message: the summary, a blank line, what travels inline, and last the user's own draft. */
export function composeHandoff(
  summary: string,
  cargo: Cargo[],
  draft: string,
  language: Language,
): { text: string; files: TextFile[] } {
  const headings = HEADINGS[language === 'fr' ? 'fr' : 'en'];
  const blocks = [summary.trim()];
  const files: TextFile[] = [];
  const taken = new Set<string>();
  for (const item of cargo) {
    if (travelsAsFile(item)) {
      let name = item.fileName;
      for (let use = 2; taken.has(name); use++) name = item.fileName.replace(/(\.\w+)?$/, ` (${use})$1`);
      taken.add(name);
      files.push({ name, text: item.text });
    } else {
      const heading = item.kind === 'deliverable' ? headings.deliverable : headings.document;
      blocks.push(`[${[heading, item.name].filter(Boolean).join(' – ')}]\n${item.text}`);
    }
  }
  return { text: [...blocks, draft].filter((block) => block.trim()).join('\n\n'), files };
}
