import { browser } from 'wxt/browser';
import type { Answers, Input, Parcel, Reply, RequestName } from './requests';

export class VisitLost extends Error {}

export async function askBackground<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  parcel?: Parcel,
): Promise<Answers[Name]> {
  const send = (): Promise<Reply> => browser.runtime.sendMessage<unknown, Reply>({ name, input, parcel });
  // A background that is stopped in mid-request closes the channel. The second try starts a new one.
  const reply = await send().catch(send);
  if ('lost' in reply) throw new VisitLost();
  if ('error' in reply) throw new Error(reply.error);
  return reply.value as Answers[Name];
}
