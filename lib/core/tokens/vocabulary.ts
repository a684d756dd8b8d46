/** `v3` serves Claude 3 to 4.6; `v4.7` serves Opus 4.7 and every later model. */
export type Vocabulary = 'v3' | 'v4.7';
