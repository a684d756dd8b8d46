import type { Vocabulary } from './vocabulary';

/** What claude.ai reckons for one page of a PDF, whatever is on it. */
export const PDF_PAGE_TOKENS = 1570;

/** An image costs one token per square of this side, in pixels. */
const PATCH = 28;

/** Anthropic's vision documentation, August 2026: a larger image is shrunk until it fits both limits. */
const IMAGE_LIMITS: Record<Vocabulary, { longEdge: number; tokens: number }> = {
  v3: { longEdge: 1568, tokens: 1568 },
  'v4.7': { longEdge: 2576, tokens: 4784 },
};

/** Tokens that an image of this size in pixels costs. A size that no image can have costs 0. */
export function imageTokens(width: number, height: number, vocabulary: Vocabulary): number {
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  if (!(short > 0 && Number.isFinite(long))) return 0;

  const limits = IMAGE_LIMITS[vocabulary];
  for (let edge = Math.min(Math.ceil(long), limits.longEdge); ; edge--) {
    const shortEdge = Math.max(1, Math.round((edge * short) / long));
    const tokens = Math.ceil(edge / PATCH) * Math.ceil(shortEdge / PATCH);
    if (tokens <= limits.tokens) return tokens;
  }
}
