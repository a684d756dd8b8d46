const PREFIX_LENGTH = 4000;
const TITLE_LENGTH = 60;
/** At up to three bytes each in UTF-8, this stays under the usual limit of 255 bytes. */
const STEM_LENGTH = 75;
const UNTITLED = 'document';

/** Known to open as plain text. Anything else, scripts and web pages above all, has `.txt` added. */
const TEXT_EXTENSION =
  /\.(txt|text|md|markdown|rst|adoc|org|tex|bib|csv|tsv|json|jsonl|ya?ml|toml|ini|log|srt|vtt|sql|css|scss|tsx?|jsx|c|h|cc|cpp|hpp|cs|java|kt|go|rs|swift|diff|patch)$/i;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(?=\.|$)/i;
const MARKDOWN = /^(#{1,6} \S|```|\|? ?:?-{3,}:? ?\|)|\*\*[^*\n]{1,80}\*\*/m;
const FRONT_MATTER = /^---\r?\n([\w-]+:[^]*?)\n---\r?\n/;
const NOT_A_TITLE = /^(```|~~~|#!|page \d+( ?(\/|sur|of) ?\d+)?$)/i;

function visible(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Cuts between words where it can, and never inside a character. */
function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  return text.slice(0, space > length / 2 ? space : length).replace(/[\p{Cs}\s,;:–—-]+$/u, '');
}

function withoutMarkup(line: string): string {
  return line
    .replace(/!\[[^\]]*\]\([^)]*\)|<[!?/a-z][^<>]*>/gi, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[*`|]|"""|'''/g, ' ')
    .replace(/^[\s#>/=_•–—-]+| #+$|[\s/=_:-]+$/g, '');
}

/** A short label from the first line that says something. Empty when there is none. */
export function documentTitle(text: string): string {
  const start = text
    .slice(0, PREFIX_LENGTH)
    .trimStart()
    .replace(FRONT_MATTER, (_, fields: string) => `${/^title: *["']?(.*?)["']?$/m.exec(fields)?.[1] ?? ''}\n`);
  for (const line of start.split(/[\n\r]/)) {
    if (NOT_A_TITLE.test(line.trim())) continue;
    const title = visible(withoutMarkup(visible(line)));
    if (!/\p{L}/u.test(title)) continue;
    return title.length > TITLE_LENGTH ? `${shortened(title, TITLE_LENGTH - 1)}…` : title;
  }
  return '';
}

function safeStem(stem: string): string {
  const plain = visible(stem.replace(/[<>:"/\\|?*…]/g, ' ')).replace(/^[.~\s-]+/, '');
  return shortened(plain, STEM_LENGTH)
    .replace(/[.\s]+$/, '')
    .replace(RESERVED_ON_WINDOWS, '$1_');
}

/** A name that is safe on every system and never runs when opened. `name` is empty for a paste. */
export function fileNameFor(name: string, text: string): string {
  const base = visible(name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1).slice(-PREFIX_LENGTH));
  const kept = TEXT_EXTENSION.exec(base)?.[0] ?? '';
  const stem = safeStem(base.slice(0, base.length - kept.length));
  const isMarkdown = !/\.\w+$/.test(stem) && MARKDOWN.test(text.slice(0, PREFIX_LENGTH));
  return (stem || safeStem(documentTitle(text)) || UNTITLED) + (kept || (isMarkdown ? '.md' : '.txt'));
}
