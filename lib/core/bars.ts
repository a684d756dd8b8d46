import { sum } from './sum';

const MOST_BARS = 60;

/** Averages neighbours until there are few enough values to draw one bar each. */
export function toBars(values: number[]): number[] {
  const width = Math.ceil(values.length / MOST_BARS);
  if (width <= 1) return values;
  return Array.from({ length: Math.ceil(values.length / width) }, (_, bar) => {
    const group = values.slice(bar * width, (bar + 1) * width);
    return Math.round(sum(group) / group.length);
  });
}
