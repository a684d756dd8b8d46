import { signal } from '@preact/signals';
import { read } from './requests';

export const route = signal(new URL(location.href));
export const sidebarOpen = signal(false);
export const recentChats = signal([]);

export async function refreshRecents() {
  recentChats.value = (await read('chat_conversations_v2?limit=30&offset=0'))?.data ?? [];
}

export function navigate(path: string) {
  history.pushState(null, '', path);
  route.value = new URL(location.href);
  sidebarOpen.value = false;
}

addEventListener('popstate', () => (route.value = new URL(location.href)));

export function Link(props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} aria-current={route.value.pathname === props.href ? 'page' : undefined} onClick={follow} />;
}
