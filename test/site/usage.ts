const HOUR = 3_600_000;
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

/** Percentages, in the older `windows` shape or the newer `limits` one. Null is the Free plan's answer. */
export type Usage = { fiveHour: number; weekly: number; shape?: 'windows' | 'limits' } | null;

export function usageJson(usage: Usage): object {
  const empty = { five_hour: null, seven_day: null, seven_day_opus: null, seven_day_sonnet: null, extra_usage: null };
  if (!usage) return empty;
  const [soon, later] = [inHours(3), inHours(90)];
  if (usage.shape === 'limits') {
    const limits = [
      { kind: 'session', percent: usage.fiveHour, resets_at: soon, scope: null },
      { kind: 'weekly_all', percent: usage.weekly, resets_at: later, scope: null },
    ];
    return { ...empty, limits };
  }
  return {
    ...empty,
    five_hour: { utilization: usage.fiveHour, resets_at: soon },
    seven_day: { utilization: usage.weekly, resets_at: later },
  };
}
