/** Something that the server waits for until a test lets it go. */
export interface Gate {
  opened: Promise<void>;
  release: () => void;
}

export function gate(): Gate {
  let release = (): void => undefined;
  const opened = new Promise<void>((resolve) => (release = resolve));
  return { opened, release };
}
