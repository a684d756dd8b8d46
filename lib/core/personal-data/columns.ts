import { BIRTH_LABEL, DATE } from './birth-dates';
import type { PersonalData, PersonalKind } from './kinds';
import { NAME_LABEL, nameIn } from './names';

/** A heading that makes a table one of people: "Nom" alone heads lists of foods too. */
const OF_PEOPLE =
  /\b(?:pr[ée]nom|patiente?|naissance|ddn|dob|birth|surname|(?:first|last|full)[ _]?name|t[ée]l[ée]phone|phone|e-?mail|courriel)\b/gi;
const LONGEST_HEADER = 500;
const SEPARATORS = ['\t', '|', ';', ','];

const COLUMNS: { kind: PersonalKind; heading: RegExp; holds: (cell: string) => boolean }[] = [
  { kind: 'name', heading: new RegExp(`^(?:${NAME_LABEL})$`, 'i'), holds: isName },
  { kind: 'birth-date', heading: new RegExp(`${BIRTH_LABEL}|^né\\S* le$`, 'i'), holds: matches(`^${DATE}$`) },
  { kind: 'phone', heading: /^(t[ée]l|phone|portable|mobile)/i, holds: matches('^[+(]?(\\d[ .()-]{0,2}){9,14}$') },
  { kind: 'social-security', heading: /sécu|\b(nir|n?ss|ssn)\b/i, holds: matches('^\\d([ .-]?[\\dAB]){8,14}$') },
  { kind: 'card', heading: /\b(carte|card|cb)(\b|_)/i, holds: matches('^[2-6]([ -]?\\d){14,15}$') },
];

function matches(source: string): (cell: string) => boolean {
  const pattern = new RegExp(source, 'i');
  return (cell) => pattern.test(cell);
}

function isName(cell: string): boolean {
  const found = nameIn(cell);
  return found !== undefined && found.offset + found.name.length === cell.length;
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

const contentOf = (cell: string) => cell.slice(0, LONGEST_HEADER).replace(/["*]/g, '').trim();

/** Values that only their column's heading labels, in Markdown, CSV or rows copied from a spreadsheet. */
export function findInColumns(text: string): PersonalData[] {
  const found: PersonalData[] = [];
  let end = -1;
  for (const { index } of text.matchAll(OF_PEOPLE)) {
    if (index < end) continue;
    const start = text.lastIndexOf('\n', index) + 1;
    end = lineEnd(text, index);
    const header = end - start <= LONGEST_HEADER ? text.slice(start, end) : '';
    const separator = SEPARATORS.find((candidate) => header.includes(candidate));
    if (!separator) continue;
    const headings = header.split(separator).map(contentOf);
    const columns = headings.map((heading) => COLUMNS.find((column) => column.heading.test(heading)));
    // Two columns with a single heading are rather a form: labels on the left, values on the right.
    if (!columns.some(Boolean) || (headings.filter(Boolean).length < 3 && columns.filter(Boolean).length < 2)) continue;

    while (end < text.length) {
      const row = text.slice(end + 1, lineEnd(text, end + 1));
      const cells = row.split(separator, headings.length + 1);
      if (cells.length !== headings.length) break;
      let at = end + 1;
      cells.forEach((cell, position) => {
        const [column, content] = [columns[position], contentOf(cell)];
        const offset = cell.indexOf(content);
        if (offset >= 0 && column?.holds(content)) {
          found.push({ kind: column.kind, start: at + offset, end: at + offset + content.length });
        }
        at += cell.length + 1;
      });
      end += row.length + 1;
    }
  }
  return found;
}
