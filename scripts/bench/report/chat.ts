export interface Exchange {
  ask: string;
  reply: string;
  paste?: string;
  /** Since the exchange before. */
  minutes?: number;
}

/** A made-up chat as an official export holds it. */
export function exportedChat(uuid: string, name: string, start: number, exchanges: Exchange[]): object {
  let at = start;
  const messages = exchanges.flatMap(({ ask, reply, paste, minutes = 2 }, index) => {
    const time = new Date((at += minutes * 60_000)).toISOString();
    const message = (sender: string, text: string, attachments: object[]): object => ({
      uuid: `${uuid}-${sender}-${index}`,
      text,
      content: [{ type: 'text', text }],
      sender,
      created_at: time,
      updated_at: time,
      attachments,
      files: [],
    });
    const pasted = paste
      ? [{ file_name: '', file_size: paste.length, file_type: 'txt', extracted_content: paste }]
      : [];
    return [message('human', ask, pasted), message('assistant', reply, [])];
  });
  const dates = { created_at: new Date(start).toISOString(), updated_at: new Date(at).toISOString() };
  return { uuid, name, ...dates, account: { uuid: 'account' }, chat_messages: messages };
}
