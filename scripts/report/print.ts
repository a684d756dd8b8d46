import { toCsv } from '@/lib/core/report/csv';
import { largest } from '@/lib/core/report/figures';
import type { Note, Problem } from '@/lib/core/report/problem';
import type { Report } from '@/lib/core/report/report';
import { compact, day, percent, whole } from '@/lib/locales/format';
import { reportText } from '@/lib/locales/report';
import { changeText, describeChange } from '@/lib/locales/report-changes';
import { chatFacts, chatsText } from '@/lib/locales/report-chats';
import { codeFacts, codeText } from '@/lib/locales/report-code';
import { commandText } from '@/lib/locales/report-command';
import { describeNotes, describeProblem } from '@/lib/locales/report-problems';

export { commandText };

const CHAT_ROWS = 20;
const WIDEST_CELL = 44;

/** Titles and file names come from files, and could hold line breaks or a terminal's escape codes. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');

const clipped = (text: string): string =>
  text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** The first column is text, the others are figures. */
function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column));
  return cells.map((row) => row.map(padded).join('  ')).join('\n');
}

function advice(changes: NonNullable<Report['claudeAi']>['changes']): string {
  const lines = changes.map((change, index) => {
    const { title, saving } = describeChange(change);
    return oneLine(`${index + 1}. ${title} (${saving})`);
  });
  return lines.length > 0 ? [changeText.heading, ...lines].join('\n') : changeText.none;
}

function chatTables({ conversations, claudeAi }: Report): string[] {
  if (!claudeAi) return [];
  const rows = largest(conversations, ({ cost }) => cost, CHAT_ROWS).map((chat) => [
    clipped(chat.title || chatsText.untitled),
    whole(chat.messages),
    ...[chat.tokens, chat.reread].map((figure) => (chat.partial ? '≥ ' : '') + compact(figure)),
    whole(chat.repeats.length),
    whole(chat.verbose.length),
    commandText.verdicts[chat.verdict],
  ]);
  const more = conversations.length - rows.length;
  return [
    'claude.ai',
    table([commandText.chatColumns, ...rows]) + (more > 0 ? `\n${commandText.moreChats(more)}` : ''),
    table(Object.values(chatFacts(claudeAi)).map(({ label, value }) => [label, value])),
    advice(claudeAi.changes),
  ];
}

function codeTables({ claudeCode: code }: Report): string[] {
  if (!code) return [];
  const rows = largest(code.sessions, ({ budget }) => budget).map((session) => [
    clipped(session.project || codeText.noProject),
    day(session.at),
    whole(session.turns),
    whole(session.calls),
    compact(session.budget),
    percent(session.budget / Math.max(1, code.budget)),
  ]);
  const usage = (['input', 'cacheWrite', 'cacheRead', 'output'] as const).map((kind) => [
    codeText.usage[kind],
    whole(code[kind]),
  ]);
  return [
    'Claude Code',
    table([commandText.sessionColumns, ...rows]),
    table([...usage, ...Object.values(codeFacts(code)).map(({ label, value }) => [label, value])]),
    advice(code.changes),
  ];
}

export const problemLines = (problems: Problem[]): string => problems.map(describeProblem).map(oneLine).join('\n');

export const noteLines = (notes: Note[]): string => describeNotes(notes).map(oneLine).join('\n');

export const csvOf = (report: Report): string => toCsv(report, reportText.csvDelimiter);

export function tables(report: Report): string {
  const sections = [...chatTables(report), ...codeTables(report)];
  return [
    report.complete ? '' : reportText.incomplete,
    ...(sections.length > 0 ? sections : [reportText.nothingInRange]),
    noteLines(report.notes),
  ]
    .filter(Boolean)
    .join('\n\n');
}
