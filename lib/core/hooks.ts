/** A part of claude.ai's page that some feature depends on. */
export type Hook = 'header' | 'rows' | 'composer' | 'upload' | 'model' | 'theme';
