import type { Route } from '@/lib/core/tab-state';

export const ORIGIN = 'https://claude.ai';

const UUID = '[\\da-f]{8}-[\\da-f]{4}-[\\da-f]{4}-[\\da-f]{4}-[\\da-f]{12}';
const CHAT = new RegExp(`^/chat/(${UUID})`, 'i');
const PROJECT = new RegExp(`/project/(${UUID})`, 'i');
const WHOLE_UUID = new RegExp(`^${UUID}$`, 'i');
const VERSION_DIGIT = 14;
const MOVE_LINK = /^#chatweight-move=([\w-]+)$/;

export function routeOf({ pathname, search }: Pick<URL, 'pathname' | 'search'>): Route {
  const chatId = CHAT.exec(pathname)?.[1];
  // A Cowork task is shown as a chat but has no chat JSON.
  if (chatId) return { kind: chatId[VERSION_DIGIT] === '8' ? 'page-only-chat' : 'chat', chatId };
  if (pathname.startsWith('/share/')) return { kind: 'page-only-chat', chatId: pathname.slice('/share/'.length) };
  const projectId = PROJECT.exec(pathname)?.[1];
  if (projectId) return { kind: 'project', projectId };
  if (pathname !== '/new' && pathname !== '/') return { kind: 'other' };
  const query = new URLSearchParams(search);
  if (query.has('incognito')) return { kind: 'incognito' };
  return { kind: 'new', projectId: WHOLE_UUID.exec(query.get('project') ?? '')?.[0] };
}

export const uuidIn = (text: string): string | undefined => new RegExp(UUID, 'i').exec(text)?.[0];

/** An incognito chat's address never gets its id. */
export function incognitoChatId(): string | undefined {
  return uuidIn(sessionStorage.getItem('incognito_temporary_conversation_uuid') ?? '');
}

export function newChatUrl({ projectId, incognito }: { projectId?: string; incognito?: boolean }): string {
  return `${ORIGIN}/new${incognito ? '?incognito' : projectId ? `?project=${encodeURIComponent(projectId)}` : ''}`;
}

export const projectUrl = (id?: string): string => `${ORIGIN}/${id ? `project/${encodeURIComponent(id)}` : 'projects'}`;

/** The history report links to a chat with the fingerprint of the document to move. */
export const documentToMove = (hash: string): string | undefined => MOVE_LINK.exec(hash)?.[1];
