import { resolve } from 'node:path';

const output = (name: string) => resolve(import.meta.dirname, '../../../.output', name);

export const CHROMIUM_BUILD = resolve(process.env.CHATWEIGHT_EXTENSION ?? output('chrome-mv3'));
export const FIREFOX_BUILD = resolve(process.env.CHATWEIGHT_FIREFOX_EXTENSION ?? output('firefox-mv3'));
