import type { Conversation, Feature } from '../conversation';
import { FEATURE_TOKENS, type FrontEnd, HIDDEN_PREFIX } from '../facts';
import { sum } from '../sum';
import type { Vocabulary } from '../tokens/vocabulary';

export interface ProjectWeight {
  name: string;
  instructions: number;
  knowledge: number;
  searched?: boolean;
  /** The largest text file, when the chat never pasted it. */
  heaviest?: { name: string; tokens: number };
  files: number;
}

export interface BaseItem {
  kind: 'prefix' | Feature | 'instructions' | 'knowledge' | 'searched-knowledge';
  /** Absent when nobody has published a figure. */
  tokens?: number;
}

/** What Claude reads before the first message. An estimate. */
export interface Base {
  total: number;
  items: BaseItem[];
}

/** An unknown front end is taken as merged, whose larger base makes the advice to restart more cautious. */
export function estimateBase(
  vocabulary: Vocabulary,
  features: Conversation['features'] = [],
  frontEnd: FrontEnd = 'merged',
  project?: ProjectWeight,
): Base {
  const items: BaseItem[] = [
    { kind: 'prefix', tokens: HIDDEN_PREFIX[frontEnd][vocabulary] },
    ...features.map(({ feature }) => ({ kind: feature, tokens: FEATURE_TOKENS[frontEnd][feature] })),
  ];
  if (project?.instructions) items.push({ kind: 'instructions', tokens: project.instructions });
  if (project?.searched) items.push({ kind: 'searched-knowledge' });
  else if (project?.knowledge) items.push({ kind: 'knowledge', tokens: project.knowledge });
  return { total: sum(items.map(({ tokens }) => tokens ?? 0)), items };
}
