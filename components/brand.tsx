import type { JSX } from 'preact';

export function Brand({ title, size = 36 }: { title: string; size?: number }): JSX.Element {
  return (
    <h1 class="brand">
      <img src="/icon/128.png" alt="" width={size} height={size} />
      {title}
    </h1>
  );
}
