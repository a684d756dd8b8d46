/*
 * A shortcut past JSON.parse, which alone takes longer than the rest of the report.
 *
 * Claude Code writes each row with JSON.stringify and its keys in a steady order, so the few fields that we need can be
 * matched in place and the bulk of a row (files, images, logs) never read. A quote inside a JSON string is escaped, so a
 * pattern that holds `"key":` cannot match what someone wrote. Any line that strays from the layouts below is left to
 * parse-row.ts, and a property test holds the two to the same answers.
 */
import { NO_MODEL, SUBJECT_KEYS, UNTYPED, type Row, type ToolUse } from './row';

/** Part of a chunk as a string of one character a byte. */
export type ByteText = (start: number, end: number) => string;

/** Holds a row's own fields, before or after its content. */
const WINDOW = 2_048;
/** Longer replies are rare, and would strain the patterns' backtracking stack. */
const LONGEST_REPLY = 65_536;
const BACKSLASH = 0x5c;

const STRING = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
const WORD = String.raw`[\w.:<>@/-]+`;
const FIELD = String.raw`"\w+":(?:"${STRING}"|\w+)`;
const FLAT = String.raw`\{[^{}]*\}`;
const COUNT = String.raw`(\d{1,15})`;
const OPENING = String.raw`^\{"parentUuid":(?:null|"[^"]*"),"isSidechain":(?:(true)|false),`;

const REPLY_START = new RegExp(
  String.raw`${OPENING}(?:${FIELD},)*"message":\{(?:"model":"(${WORD})",)?"id":"(${WORD})","type":"message",` +
    String.raw`"role":"assistant",(?:"model":"(${WORD})",)?"content":\[\{"type":"` +
    String.raw`(?:text|thinking|tool_use","id":"(${WORD})","name":"(${WORD})","input":\{(?:"(command|file_path)":"(${STRING})")?)`,
);
const USAGE_OPENING = '"usage":{"input';
const REPLY_END = new RegExp(
  String.raw`"usage":\{"input_tokens":${COUNT},"cache_creation_input_tokens":${COUNT},"cache_read_input_tokens":${COUNT},` +
    String.raw`(?:"cache_creation":${FLAT},)?"output_tokens":${COUNT}` +
    String.raw`(?:,${FIELD}|,"\w+":${FLAT}|,"iterations":\[(?:\{[^{}]*(?:${FLAT},)?"type":"message"\})?\])*\}` +
    String.raw`(?:,${FIELD})*\}(?:,${FIELD})*?,"timestamp":"(${WORD})"(?:,${FIELD})*\}$`,
  'y',
);
const USER_START = new RegExp(
  String.raw`${OPENING}(?:${FIELD},)*"message":\{"role":"user","content":` +
    String.raw`(?:\[\{"tool_use_id":"(${WORD})","type":"tool_result","content":"|\[\{"type":"text","text":"|")`,
);
const RESULT_END = /"(?:,"is_error":\w+)?\}\]\},"/y;
const NO_NEWS = new RegExp(
  String.raw`^\{"type":"(?:file-history-snapshot|queue-operation)",|` +
    String.raw`${OPENING}(?:${FIELD},)*"data":\{"type":"(?:hook|bash|mcp)_progress",`,
);
const NOT_PLAIN = /[^ -[\]-~]/;
const NOTHING: Row[] = [];
const utf8 = new TextDecoder();

/** The rows of `bytes[start, end)`, or undefined if it needs a full parse, as does a reply from another `session`. */
export function skimRow(
  bytes: Uint8Array,
  textOf: ByteText,
  start: number,
  end: number,
  session: string,
): Row[] | undefined {
  const isShort = end - start <= WINDOW;
  const head = textOf(start, isShort ? end : start + WINDOW);

  const reply = REPLY_START.exec(head);
  if (reply) {
    if (end - start > LONGEST_REPLY) return undefined;
    return skimReply(reply, isShort ? head : textOf(start, end), bytes, start, session);
  }

  // A row that was cut short can run into the next one, and a reply must not be lost with it.
  const tail = isShort ? head : textOf(end - WINDOW, end);
  if (!tail.endsWith('}') || tail.includes('_tokens":')) return undefined;

  const user = USER_START.exec(head);
  if (!user) return NO_NEWS.test(head) ? NOTHING : undefined;
  const [{ length: from }, sidechain, toolUse] = user;
  const subagent = sidechain !== undefined;
  if (toolUse === undefined) {
    const untyped = [head, tail].some((part) => /"is(?:Meta|CompactSummary)":true/.test(part));
    return untyped || UNTYPED.some((tag) => head.startsWith(tag, from)) ? NOTHING : [{ kind: 'prompt', subagent }];
  }

  let line = head;
  let to = closingQuote(line, from);
  if (to < 0 && !isShort) to = closingQuote((line = textOf(start, end)), from);
  RESULT_END.lastIndex = to;
  if (to < 0 || !RESULT_END.test(line)) return undefined;
  return [{ kind: 'result', subagent, toolUse, bytes: to - from, body: line.slice(from, to) }];
}

function skimReply(
  opening: RegExpExecArray,
  line: string,
  bytes: Uint8Array,
  start: number,
  session: string,
): Row[] | undefined {
  const model = opening[2] ?? opening[4];
  const from = opening[0].length;
  const usageAt = line.indexOf('_tokens":', from) - USAGE_OPENING.length;
  if (usageAt < from || model === undefined || model === NO_MODEL) return undefined;
  REPLY_END.lastIndex = usageAt;
  const closing = REPLY_END.exec(line);
  if (!closing || line.includes('{"type":"t', from) || line.includes('{"parentUuid"', 1)) return undefined;
  if (!line.includes(`Id":"${session}"`)) return undefined;

  const tools: ToolUse[] = [];
  const name = opening[6];
  if (name !== undefined) {
    const key = SUBJECT_KEYS.get(name);
    if (key !== undefined && key !== opening[7]) return undefined;
    let subject = key === undefined ? '' : (opening[8] ?? '');
    if (NOT_PLAIN.test(subject)) {
      try {
        subject = JSON.parse(utf8.decode(bytes.subarray(start + from - subject.length - 2, start + from))) as string;
      } catch {
        return undefined;
      }
    }
    tools.push({ id: opening[5] ?? '', name, subject });
  }
  return [
    {
      kind: 'reply',
      subagent: opening[1] !== undefined,
      session,
      folder: '',
      timestamp: closing[5] ?? '',
      input: Number(closing[1]),
      cacheWrite: Number(closing[2]),
      cacheRead: Number(closing[3]),
      output: Number(closing[4]),
      id: opening[3] ?? '',
      model,
      tools,
    },
  ];
}

function closingQuote(line: string, from: number): number {
  for (let at = line.indexOf('"', from); at >= 0; at = line.indexOf('"', at + 1)) {
    let slashes = 0;
    while (line.charCodeAt(at - 1 - slashes) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return -1;
}
