import type { Transcript } from '@/lib/claude/history/transcript/reader';
import { type Call, type Thread, TOOL_KINDS, type ToolCall, type ToolOutput } from '@/lib/core/report/code/thread';

/** Calls cross from one thread to another many times faster as numbers than as objects. */
export interface Packed extends Omit<Transcript, 'threads'> {
  threads: (Omit<Thread, 'calls'> & { numbers: Float64Array; models: string[]; outputs: ToolOutput[] })[];
}

const TOOLS: ToolCall[] = [...TOOL_KINDS, 'cd'];

export function pack({ threads, notes }: Transcript): Packed {
  const packed = threads.map(({ calls, ...thread }) => {
    const models: string[] = [];
    const numbers: number[] = [];
    for (const call of calls) {
      if (call.model !== models.at(-1)) models.push(call.model);
      numbers.push(call.key, call.at, models.length - 1, call.input, call.cacheWrite, call.cacheRead);
      numbers.push(call.output, Number(call.opensTurn), Number(call.followsCompaction), call.tools.length);
      for (const tool of call.tools) numbers.push(TOOLS.indexOf(tool));
      numbers.push(call.returned, call.outputs?.length ?? 0);
    }
    const outputs = calls.flatMap((call) => call.outputs ?? []);
    return { ...thread, numbers: new Float64Array(numbers), models, outputs };
  });
  return { threads: packed, notes };
}

export function unpack({ threads, notes }: Packed): Transcript {
  const unpacked = threads.map(({ numbers, models, outputs, ...thread }) => {
    let [at, output] = [0, 0];
    const next = (): number => numbers[at++] ?? 0;
    const nextTools = (count: number): ToolCall[] => {
      const tools = new Array<ToolCall>(count);
      for (let index = 0; index < count; index++) tools[index] = TOOLS[next()] ?? 'other';
      return tools;
    };
    const nextOutputs = (count: number): Call['outputs'] =>
      count > 0 ? outputs.slice(output, (output += count)) : undefined;
    const calls: Call[] = [];
    while (at < numbers.length) {
      calls.push({
        key: next(),
        at: next(),
        model: models[next()] ?? '',
        input: next(),
        cacheWrite: next(),
        cacheRead: next(),
        output: next(),
        opensTurn: next() === 1,
        followsCompaction: next() === 1,
        tools: nextTools(next()),
        returned: next(),
        outputs: nextOutputs(next()),
      });
    }
    return { ...thread, calls };
  });
  return { threads: unpacked, notes };
}
