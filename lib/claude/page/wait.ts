/** Resolves with the first value that `read` finds as the page changes, or with nothing on timeout or abort. */
export function waitFor<T>(
  read: () => T | undefined | false,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    if (signal?.aborted) {
      resolve(undefined);
      return;
    }
    const finish = (value?: T) => {
      observer.disconnect();
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      resolve(value);
    };
    const giveUp = () => finish();
    const check = () => {
      const value = read();
      if (value !== undefined && value !== false) finish(value);
    };
    const observer = new MutationObserver(check);
    const timer = setTimeout(giveUp, timeoutMs);
    signal?.addEventListener('abort', giveUp);
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    check();
  });
}
