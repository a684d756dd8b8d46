import * as z from 'zod/mini';
import type { Limit, ProjectName } from '@/lib/core/tab-state';
import { lenient } from './lenient';

const text = lenient(z.string());
const percent = lenient(z.number());
const usageWindow = lenient(z.object({ utilization: percent, resets_at: text }));

const usage = z.object({
  five_hour: usageWindow,
  seven_day: usageWindow,
  limits: lenient(z.array(lenient(z.object({ kind: text, percent, resets_at: text })))),
});
const organisations = z.array(z.object({ uuid: z.string(), capabilities: lenient(z.array(z.string())) }));
const projects = z.array(z.object({ uuid: z.string(), name: z.string(), archived_at: text }));

/** The site's own percentages, in its older and newer shapes. A free plan has none. */
export function parseLimits(json: unknown): Limit[] {
  const { five_hour: session, seven_day: week, limits } = usage.safeParse(json).data ?? {};
  const read = (period: Limit['period'], kind: string, older: typeof session): Limit[] => {
    const newer = limits?.find((limit) => limit?.kind === kind && limit.percent !== undefined);
    const used = newer?.percent ?? older?.utilization;
    const resetsAt = Date.parse((newer ?? older)?.resets_at ?? '') || undefined;
    return used === undefined ? [] : [{ period, percent: used, resetsAt }];
  };
  return [...read('session', 'session', session), ...read('week', 'weekly_all', week)];
}

/** An account can also belong to organisations that only use the API. */
export const parseChatOrganisations = (json: unknown): string[] =>
  (organisations.safeParse(json).data ?? [])
    .filter(({ capabilities }) => capabilities?.includes('chat'))
    .map(({ uuid }) => uuid);

export const parseProjectNames = (json: unknown): ProjectName[] | undefined =>
  projects.safeParse(json).data?.flatMap(({ uuid, name, archived_at }) => (archived_at ? [] : [{ id: uuid, name }]));
