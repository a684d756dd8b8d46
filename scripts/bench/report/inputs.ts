import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';
import { exportedChat } from './chat';
import { SessionWriter, type Step } from './session';
import { Filler } from './text';

const START = Date.UTC(2026, 10, 1);
const MONTH_MS = 30 * 86_400_000;

const uuidOf = (serial: number): string => `${serial.toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;

/** Fills `folder/projects` with sessions of up to 12 turns, most of whose bytes are tool output, as in real ones. */
export function writeTranscripts(folder: string, bytes: number): void {
  const filler = new Filler();
  const source = filler.code(1_000_000);
  const code = (length: number): string => {
    const start = filler.below(source.length - length);
    return source.slice(start, start + length);
  };
  const path = (): string => `/home/user/shop/src/${filler.word()}.ts`;
  const tools: (() => Step['tool'])[] = [
    () => ({ name: 'Read', input: { file_path: path() }, result: code(filler.below(30_000)) }),
    () => ({ name: 'Bash', input: { command: `npm test -- ${path()}` }, result: code(filler.below(6_000)) }),
    () => ({ name: 'Edit', input: { file_path: path(), old_string: code(300), new_string: code(600) } }),
    () => ({ name: 'Grep', input: { pattern: filler.word() }, result: code(filler.below(4_000)) }),
  ];
  for (let [written, serial] = [0, 0]; written < bytes; serial++) {
    const project = `project-${serial % 12}`;
    const session = new SessionWriter(uuidOf(serial), START + filler.below(MONTH_MS), { folder: `/work/${project}` });
    for (let turns = 1 + filler.below(12); turns > 0; turns--) {
      session.wait(filler.below(20)).prompt(filler.prose(200));
      for (let calls = filler.below(24); calls > 0; calls--) session.call({ tool: tools[filler.below(4)]?.() });
      session.call();
    }
    const text = Buffer.from(session.text());
    mkdirSync(join(folder, 'projects', project), { recursive: true });
    writeFileSync(join(folder, 'projects', project, `${uuidOf(serial)}.jsonl`), text);
    written += text.length;
  }
}

/** A zip whose conversations.json has `bytes` bytes. One message in ten has a paste, a fifth of them seen before. */
export function writeExport(path: string, bytes: number): void {
  const filler = new Filler();
  const references = Array.from({ length: 40 }, () => filler.prose(30_000));
  const paste = (): string | undefined =>
    filler.below(5) === 0 ? references[filler.below(references.length)] : filler.prose(1_000 + filler.below(20_000));
  writeFileSync(path, '');
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    appendFileSync(path, chunk);
  });
  const entry = new ZipDeflate('conversations.json', { level: 1 });
  zip.add(entry);
  for (let [written, serial] = [0, 0]; written < bytes; serial++) {
    const exchanges = Array.from({ length: 1 + filler.below(18) }, () => ({
      ask: filler.prose(40 + filler.below(400)),
      reply: filler.prose(300 + filler.below(3_000)),
      paste: filler.below(10) === 0 ? paste() : undefined,
      minutes: filler.below(10) === 0 ? 300 : 3,
    }));
    const chat = exportedChat(uuidOf(serial), filler.prose(1), START + filler.below(MONTH_MS), exchanges);
    const text = Buffer.from((serial === 0 ? '[' : ',') + JSON.stringify(chat));
    entry.push(text);
    written += text.length;
  }
  entry.push(Buffer.from(']'), true);
  zip.end();
}
