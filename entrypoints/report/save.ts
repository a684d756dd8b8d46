import { toCsv } from '@/lib/core/report/csv';
import type { Report } from '@/lib/core/report/report';
import { reportText } from '@/lib/locales/report';

let lastUrl = '';

export function save(report: Report, format: 'json' | 'csv'): void {
  const content = format === 'json' ? JSON.stringify(report, undefined, 2) : toCsv(report, reportText.csvDelimiter);
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([content], { type: format === 'json' ? 'application/json' : 'text/csv' }));
  Object.assign(document.createElement('a'), { href: lastUrl, download: `chatweight-report.${format}` }).click();
}
