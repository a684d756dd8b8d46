import { APP_HEADER, ORGANIZATION, RPC_PATH } from '../options';
import { merged } from './settings';

export function request(method: string, path: string, body?: unknown) {
  const url = `/api/organizations/${ORGANIZATION}/${path}`;
  const headers = { [APP_HEADER]: '1', 'content-type': 'application/json' };
  if (!merged) return fetch(url, { method, headers, body: JSON.stringify(body) });
  const procedure = method === 'GET' ? 'ReadConversationHistory' : 'PerformAction';
  return fetch(RPC_PATH + procedure, { method: 'POST', headers, body: JSON.stringify({ method, url, body }) });
}

/** Null when the thing does not exist, or when the page is going away. */
export const read = (path: string) =>
  request('GET', path)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

export async function* eventsOf(response: Response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader.read().catch(() => ({ done: true, value: '' }));
  let pending = '';
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    const events = (pending + chunk.value).split('\r\n\r\n');
    pending = events.pop();
    for (const event of events) yield JSON.parse(event.slice(event.indexOf('{')));
  }
}
