import { h } from 'preact';
import { hook, label } from './settings';

const LIST_MARK = /^(?:[-*]|\d+\.) /;

/** As on the real site, the marks go and apostrophes turn typographic. */
function inline(text: string) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 && part.startsWith('`')) return <code>{part.slice(1, -1)}</code>;
    const typographic = part.replaceAll("'", '’');
    return index % 2 ? <strong>{typographic.slice(2, -2)}</strong> : typographic;
  });
}

function kindOf(line: string) {
  if (!line.trim()) return 'blank';
  if (/^#{1,4} /.test(line)) return 'heading';
  if (LIST_MARK.test(line)) return /^\d/.test(line) ? 'ol' : 'ul';
  return line.startsWith('|') ? 'table' : 'paragraph';
}

function CodeBlock({ language, code }) {
  return (
    <div role="group" class="code-block" aria-label={`${language} code`} tabIndex={0}>
      <button
        type="button"
        class="icon copy"
        aria-label={label.copy}
        data-testid={hook('code-block-copy')}
        onClick={() => navigator.clipboard.writeText(code)}
      />
      <div class="muted" data-find-omitted="">
        {language}
      </div>
      <pre class="code-block__code">
        <code class={language && `language-${language}`}>{code}</code>
      </pre>
    </div>
  );
}

function block(kind: string, lines: string[]) {
  if (kind === 'heading')
    return lines.map((line) => h(`h${line.indexOf(' ')}`, null, inline(line.replace(/^#+ /, ''))));
  if (kind === 'paragraph') return <p>{lines.map((line, index) => [index > 0 && [<br />, '\n'], inline(line)])}</p>;
  if (kind !== 'table')
    return h(kind, null, ...lines.map((line) => [<li>{inline(line.replace(LIST_MARK, ''))}</li>, '\n']));
  const row = (line: string, tag: string) => (
    <tr>
      {line
        .split('|')
        .slice(1, -1)
        .map((cell) => h(tag, null, inline(cell.trim())))}
    </tr>
  );
  return (
    <table>
      <thead>{row(lines[0], 'th')}</thead>
      <tbody>{lines.slice(2).map((line) => row(line, 'td'))}</tbody>
    </table>
  );
}

export function Markdown({ text }: { text: string }) {
  const lines = text.split('\n');
  const blocks = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    if (lines[start].startsWith('```')) {
      while (end < lines.length && !lines[end].startsWith('```')) end++;
      blocks.push(<CodeBlock language={lines[start].slice(3)} code={lines.slice(start + 1, end++).join('\n')} />, '\n');
      continue;
    }
    const kind = kindOf(lines[start]);
    while (end < lines.length && kindOf(lines[end]) === kind && !lines[end].startsWith('```')) end++;
    if (kind !== 'blank') blocks.push(block(kind, lines.slice(start, end)), '\n');
  }
  return (
    <div data-cds="Prose" class="prose">
      <div data-perf-reply-text="" class="standard-markdown">
        {blocks.slice(0, -1)}
      </div>
    </div>
  );
}
