import { BIRTH_LABEL, DATE } from './birth-dates';
import type { PersonalData, PersonalKind } from './kinds';
import { NAME_LABEL, TITLE } from './names';
import { FIELD, isOrdinary } from './ordinary-words';

/** A heading that makes a table one of people: "Nom" alone heads lists of foods too. */
const OF_PEOPLE =
  /(?<![a-zà-ÿ])(?:pr[ée]noms?|patiente?|naissance|ddn|dob|birth|surname|(?:first|last|full)[ _]?name|t[ée]l|t[ée]l[ée]phone|phone|e-?mail|courriel|[aâ]ge|sexe?|gender|imc|bmi|pathologies?|diagnos\w+|antécédents|poids.{1,20}taille|taille.{1,20}poids)(?![a-zà-ÿ])/i;
const IS_FIELD = new RegExp(`^${FIELD}`, 'iu');
const MARKDOWN_RULE = /^\r?\n\|? ?:?--+:? ?\|/;
const LONGEST_HEADER = 500;
/** Subheadings or notes between two rows. */
const MOST_STRAY_LINES = 2;
/** A cell in quotes may hold separators and line ends. */
const CELLS = ['\t', '|', ';', ','].map((separator) => ({
  separator,
  pattern: new RegExp(` ?"(?:[^"]|""){0,5000}" ?(?=[${separator}\\r\\n]|$)|[^${separator}\\r\\n]*`, 'y'),
}));
const NAME_WORD = "\\p{L}[\\p{L}\\p{M}'’.-]{0,30}";

const column = (kind: PersonalKind, heading: string, value: string) => ({
  kind,
  heading: new RegExp(heading, 'i'),
  value: new RegExp(`^(?:${value})`, 'iu'),
});
const COLUMNS = [
  column('name', `^(?:${NAME_LABEL})$`, `${NAME_WORD}(?:,? {1,2}${NAME_WORD}){0,5}(?=$| [(/&])`),
  column('birth-date', `${BIRTH_LABEL}|^né\\S* le$`, DATE),
  column('phone', '^(t[ée]l|phone|portable|mobile)', '[+(]?(\\d[ .()-]{0,2}){9,14}$'),
  column('social-security', 'sécu|\\b(nir|n?ss|ssn)\\b', '\\d([ .-]?[\\dAB]){8,14}$'),
  column('card', '\\b(carte|card|cb)(\\b|_)', '[2-6]([ -]?\\d){14,15}$'),
  column('address', '^(adresse( postale)?|address|domicile)$', '(?=.*\\p{L}{3})(?=.* )[^@[\\]]{6,150}$'),
];

interface Cell {
  start: number;
  content: string;
}
type Format = (typeof CELLS)[number];
type Table = Format & { columns: ((typeof COLUMNS)[number] | undefined)[] };

function readRow(text: string, start: number, { separator, pattern }: Format): { cells: Cell[]; end: number } {
  const cells: Cell[] = [];
  let end = start - 1;
  do {
    pattern.lastIndex = ++end;
    const cell = pattern.exec(text)?.[0] ?? '';
    const content = cell.slice(0, LONGEST_HEADER).replace(/^[\s"*]+|(?<![\s"*])[\s"*]+$/g, '');
    cells.push({ start: end + cell.indexOf(content), content });
    end += cell.length;
  } while (text[end] === separator);
  return { cells, end };
}

function tableHeadedBy(line: string): Table | undefined {
  const format = line.length <= LONGEST_HEADER && CELLS.find(({ separator }) => line.includes(separator));
  if (!format || !OF_PEOPLE.test(line)) return undefined;
  const headings = readRow(line, 0, format).cells.map(({ content }) => content);
  const columns = headings.map((text) => COLUMNS.find(({ heading }) => heading.test(text)));
  const known = headings.filter((heading, position) => columns[position] ?? IS_FIELD.test(heading));
  // Two columns with a single heading are rather a form: labels on the left, values on the right.
  const isForm = headings.filter(Boolean).length < 3 && known.length < 2;
  const isCode = /[={]|'$/.test(line);
  return columns.some(Boolean) && !isForm && !isCode ? { ...format, columns } : undefined;
}

function valuesIn(cells: Cell[], { columns }: Table): PersonalData[] {
  return columns.flatMap((column, position) => {
    const cell = cells[position];
    if (!column || !cell) return [];
    const offset = TITLE.exec(cell.content)?.[0].length ?? 0;
    const value = column.value.exec(cell.content.slice(offset))?.[0];
    if (!value || (column.kind === 'name' && isOrdinary(value))) return [];
    return [{ kind: column.kind, start: cell.start + offset, end: cell.start + offset + value.length }];
  });
}

/** How a line under `table` relates to it. Rows may be ragged, but past a gap only the same shape continues a table. */
function roleOf(text: string, cells: Cell[], { columns }: Table, afterGap: boolean): 'row' | 'header' | 'stray' {
  const hasFigure = cells.some(({ content }) => /^\d/.test(content));
  const names = cells.filter((_, position) => columns[position]?.kind === 'name');
  const isField = ({ content }: Cell) => IS_FIELD.test(content);
  const headings = cells.filter((cell) => isField(cell) && !cell.content.includes(' '));
  if (!hasFigure && (names.some(isField) || headings.length > cells.length / 2)) return 'header';
  const isSpaced = cells.slice(1).every(({ start }) => text.startsWith(', ', start - 2) || !text[start]?.trim());
  const isProse = isSpaced && !hasFigure && names.some(({ content }) => /^\p{Ll}/u.test(content));
  return !isProse && (afterGap ? cells.length === columns.length : cells.length > 1) ? 'row' : 'stray';
}

/** Values that only their column's heading labels, in Markdown, CSV or rows copied from a spreadsheet. */
export function findInColumns(text: string): PersonalData[] {
  const found: PersonalData[] = [];
  let table: Table | undefined;
  let [end, strayLines] = [0, 0];
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (index < end) continue;
    if (table) {
      const row = readRow(text, index, table);
      const isRuled = MARKDOWN_RULE.test(text.slice(row.end, row.end + LONGEST_HEADER));
      const role = isRuled ? 'header' : roleOf(text, row.cells, table, !/^\r?\n$/.test(text.slice(end, index)));
      if (role === 'row') {
        found.push(...valuesIn(row.cells, table));
        [end, strayLines] = [row.end, 0];
        continue;
      }
      if (role === 'header' || ++strayLines > MOST_STRAY_LINES) table = undefined;
    }
    const next = tableHeadedBy(line);
    if (next) [table, end, strayLines] = [next, index + line.length, 0];
  }
  return found;
}
