import type { JSX } from 'preact';
import { toBars } from '@/lib/core/bars';

interface Props {
  /** What each reply re-read, in order. */
  turns: number[];
  /** The picture in words. */
  label: string;
  height?: number;
}

/** One bar for each reply, as tall as what it re-read: a growing chat draws a triangle. */
export function Triangle({ turns, label, height = 72 }: Props): JSX.Element {
  const bars = toBars(turns);
  const tallest = Math.max(1, ...bars);
  // A few bars would otherwise each be as wide as a wall.
  const slots = Math.max(bars.length, 6);
  return (
    <svg
      role="img"
      aria-label={label}
      width="100%"
      height={height}
      viewBox={`0 0 ${slots} 100`}
      preserveAspectRatio="none"
    >
      {bars.map((value, at) => {
        const tall = Math.max(2, (100 * value) / tallest);
        return <rect key={at} x={at + 0.08} y={100 - tall} width={0.84} height={tall} fill="var(--series-replies)" />;
      })}
    </svg>
  );
}
