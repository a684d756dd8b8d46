import type { Hook } from './hooks';
import type { Failure, Route } from './tab-state';

export type RequestKind = 'chat' | 'usage' | 'project';

/** What works on this page. It holds no chat text, title or id, so it can go in a bug report as it is. */
export interface Diagnosis {
  route: Route['kind'];
  hooks: Record<Hook, boolean>;
  /** A request that was never made is absent. */
  requests: Partial<Record<RequestKind, 'ok' | Failure>>;
  mountedRows: number;
  loadedRows?: number;
  keyedRows: boolean;
  siteLanguage: string;
}
