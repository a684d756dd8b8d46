export interface Step {
  /** Tokens that the call adds to the context. */
  grows?: number;
  output?: number;
  /** The cache had expired or belonged to another model. */
  cold?: boolean;
  model?: string;
  tool?: { name: string; input: Record<string, unknown>; result?: unknown };
}

/** Writes a made-up Claude Code session, with the rows and the order of keys of version 2.1. */
export class SessionWriter {
  readonly rows: Record<string, unknown>[] = [];
  private context = 0;
  private serial = 0;

  constructor(
    private readonly id: string,
    private at: number,
    private readonly options: { folder?: string; subagent?: string; base?: number } = {},
  ) {}

  wait(minutes: number): this {
    this.at += minutes * 60_000;
    return this;
  }

  prompt(content: unknown, extra: Record<string, unknown> = {}): this {
    return this.row({ type: 'user', message: { role: 'user', content }, ...extra });
  }

  call({ grows = 1_000, output = 100, cold = false, model = 'claude-opus-4-6', tool }: Step = {}): this {
    const serial = this.nextId();
    const cacheRead = cold ? 0 : this.context;
    this.context += this.context === 0 ? (this.options.base ?? 20_000) : grows;
    const reply = (block: object, written: number): void => {
      const cacheWrite = this.context - cacheRead - 1;
      const usage = {
        input_tokens: 1,
        cache_creation_input_tokens: cacheWrite,
        cache_read_input_tokens: cacheRead,
        cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: cacheWrite },
        output_tokens: written,
        service_tier: 'standard',
      };
      const start = { model, id: `msg_${serial}`, type: 'message', role: 'assistant', content: [block] };
      const message = { ...start, stop_reason: null, stop_sequence: null, usage };
      this.row({ message, requestId: `req_${serial}`, type: 'assistant' });
    };
    reply({ type: 'text', text: 'I will look at that next.' }, tool ? 1 : output);
    if (!tool) return this;

    const { name, input, result: content = 'ok' } = tool;
    reply({ type: 'tool_use', id: `toolu_${serial}`, name, input }, output);
    const progress = { type: 'hook_progress', hookEvent: 'PostToolUse', hookName: name };
    this.row({ type: 'progress', data: progress, toolUseID: `toolu_${serial}` });
    const message = { role: 'user', content: [{ tool_use_id: `toolu_${serial}`, type: 'tool_result', content }] };
    return this.row({ type: 'user', message }, { toolUseResult: { stdout: content } });
  }

  compact(): this {
    this.row({ type: 'system', subtype: 'compact_boundary', compactMetadata: { preTokens: this.context } });
    this.context = 0;
    return this.prompt('A summary of the session so far.', { isCompactSummary: true });
  }

  mention(filename: string, content: string): this {
    const attachment = { type: 'file', filename, content: { type: 'text', file: { filePath: filename, content } } };
    return this.row({ type: 'attachment', attachment });
  }

  text(): string {
    return this.rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  }

  private nextId(): string {
    return `${this.options.subagent ?? ''}${this.id}-${this.serial++}`;
  }

  private row(fields: object, last: object = {}): this {
    const { folder = '/home/user/shop', subagent } = this.options;
    this.rows.push({
      parentUuid: this.rows.at(-1)?.uuid ?? null,
      isSidechain: subagent !== undefined,
      userType: 'external',
      cwd: folder,
      sessionId: this.id,
      version: '2.1.45',
      gitBranch: 'main',
      ...fields,
      uuid: this.nextId(),
      timestamp: new Date((this.at += 1_000)).toISOString(),
      ...last,
    });
    return this;
  }
}
