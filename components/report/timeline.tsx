import type { JSX } from 'preact';
import { type DayCost, startOf } from '@/lib/core/report/days';
import { largest } from '@/lib/core/report/figures';
import { toTimeline } from '@/lib/core/report/timeline';
import { day, tokens, whole } from '@/lib/locales/format';
import { reportText as text } from '@/lib/locales/report';
import { Panel } from './facts';

const dateOf = (bar?: DayCost): string => (bar ? day(startOf(bar.day)) : '');

export function Timeline({ days }: { days: DayCost[] }): JSX.Element | null {
  const { step, bars } = toTimeline(days);
  const [peak] = largest(bars, ({ cost }) => cost, 1);
  if (!peak || peak.cost === 0) return null;
  const title = text.costBy[step];
  const summary = text.peak(tokens(peak.cost), dateOf(peak));
  return (
    <Panel title={title} lead={summary}>
      <div class="timeline" style={{ maxWidth: `${Math.max(200, bars.length * 72)}px` }}>
        <svg
          role="img"
          aria-label={`${title}. ${summary}`}
          viewBox={`0 0 ${bars.length} 100`}
          preserveAspectRatio="none"
        >
          {bars.map((bar, at) => {
            const tall = bar.cost > 0 ? Math.max(1, (100 * bar.cost) / peak.cost) : 0;
            return (
              <rect key={bar.day} x={at + 0.12} y={100 - tall} width={0.76} height={tall}>
                <title>{`${dateOf(bar)} · ${tokens(bar.cost)}`}</title>
              </rect>
            );
          })}
        </svg>
        <div class="axis muted" aria-hidden="true">
          <span>{dateOf(bars[0])}</span>
          {bars.length > 1 && <span>{dateOf(bars.at(-1))}</span>}
        </div>
      </div>
      <details>
        <summary class="muted">{text.showTable}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.date}</th>
              <th scope="col">{text.cost}</th>
            </tr>
          </thead>
          <tbody>
            {bars
              .filter(({ cost }) => cost > 0)
              .map((bar) => (
                <tr key={bar.day}>
                  <td>{dateOf(bar)}</td>
                  <td>{whole(bar.cost)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </details>
    </Panel>
  );
}
