const LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-(?:source-|text-)?|brush: ?|sourceCode )([\w+#]+)/;
const CELL_BLOCKS = 'ul, ol, li, h1, h2, h3, h4, h5, h6, hr, blockquote, p, div, pre';
const WIDEST_SPAN = 50;

function languageOf(block: Element): string {
  for (const element of [block.querySelector('code'), block, block.parentElement, block.parentElement?.parentElement]) {
    const name =
      element?.getAttribute('data-language') ??
      element?.getAttribute('data-lang') ??
      LANGUAGE.exec(element?.className ?? '')?.[1];
    if (name && /^[\w+#-]+$/.test(name)) return name;
  }
  return '';
}

/** Highlighters cut code into spans with classes such as `comment`, which Readability would discard. */
function flattenCode(block: Element): void {
  block.setAttribute('data-language', languageOf(block));
  for (const gutter of block.querySelectorAll('button, .lineno, .linenos, .line-number')) gutter.remove();
  for (const lineBreak of block.querySelectorAll('br')) lineBreak.replaceWith('\n');
  for (const line of block.querySelectorAll('div, code + code')) {
    if (line.matches('code')) line.before('\n\n');
    else if (!line.textContent.endsWith('\n') && !line.querySelector('div')) line.append('\n');
  }
  block.replaceChildren(block.textContent.replaceAll('\u00a0', ' '));
}

function isLayout(table: HTMLTableElement): boolean {
  if (table.matches('[role="presentation"]') || table.querySelector('table')) return true;
  return table.rows.length < 2 || (!table.querySelector('th') && table.querySelector('h1, h2, pre') !== null);
}

function rename(element: Element, tag: string): void {
  const replacement = element.ownerDocument.createElement(tag);
  while (element.firstChild) replacement.append(element.firstChild);
  element.replaceWith(replacement);
}

/** Markdown has no merged cells, so the cells after one would slide under the wrong heading. */
function splitMergedCells(table: HTMLTableElement): void {
  const above: { cell: Element; rows: number }[] = [];
  for (const row of table.rows) {
    const cells: Node[] = [];
    const fillFromAbove = () => {
      for (let span = above[cells.length]; span && span.rows-- > 0; span = above[cells.length]) {
        cells.push(span.cell.cloneNode(true));
      }
    };
    for (const cell of [...row.cells]) {
      fillFromAbove();
      const [rows, columns] = [cell.rowSpan - 1, Math.min(cell.colSpan, WIDEST_SPAN)];
      cell.removeAttribute('rowspan');
      cell.removeAttribute('colspan');
      for (let column = 0; column < columns; column++) {
        const part = column === 0 ? cell : table.ownerDocument.createElement(cell.tagName);
        above[cells.length] = { cell: part, rows };
        cells.push(part);
      }
    }
    fillFromAbove();
    row.replaceChildren(...cells);
  }
}

function simplifyTable(table: HTMLTableElement): void {
  if (isLayout(table)) {
    for (const row of [...table.rows]) for (const part of [...row.cells, row]) rename(part, 'div');
    for (const part of [...table.children, table]) rename(part, 'div');
    return;
  }
  // The GFM plugin leaves a table as HTML when a cell holds a list or a heading.
  for (const block of table.querySelectorAll(CELL_BLOCKS)) {
    if (block.nextElementSibling) block.after(block.matches('li') ? '; ' : ' ');
    rename(block, block.matches('pre') ? 'code' : 'span');
  }
  splitMergedCells(table);
  // It also draws a rule under every row of a thead.
  for (const row of [...(table.tHead?.rows ?? [])].slice(1).reverse()) table.tBodies[0]?.prepend(row);
  // Readability keeps any table that has a summary.
  table.setAttribute('summary', 'data');
}

/** Puts code and tables in the plain form that comes through Readability and turndown whole. */
export function simplifyStructure(root: Element): void {
  for (const block of root.querySelectorAll('pre')) flattenCode(block);
  for (const table of root.querySelectorAll('table')) simplifyTable(table);
}
