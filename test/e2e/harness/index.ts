import { test as base, expect } from '@playwright/test';
import { installedFirefox } from '../../../scripts/browser-setup';
import { type Site, type SiteOptions, startSite } from '../../site';
import { CHROMIUM_BUILD, FIREFOX_BUILD } from './builds';
import { type Chromium, launchChromium } from './chromium';
import type { Firefox } from './firefox';

export { expect };
export { ORIGIN } from '../../site';
export * from './composer';
export { EDITOR } from './in-page';

interface Fixtures {
  siteOptions: Partial<SiteOptions>;
  /** The unpacked extension's folder, or null for none. */
  extension: string | null;
  firefoxExtension: string | null;
  keepWelcome: boolean;
  site: Site;
  chromium: Chromium;
  firefox: Firefox;
}

/** Each test gets its own site and browser profile, and fails on any uncaught error in a page. */
export const test = base.extend<Fixtures>({
  siteOptions: [{}, { option: true }],
  extension: [CHROMIUM_BUILD, { option: true }],
  firefoxExtension: [FIREFOX_BUILD, { option: true }],
  keepWelcome: [false, { option: true }],

  site: async ({ siteOptions }, use) => {
    const site = await startSite(siteOptions);
    await use(site);
    await site.close();
  },

  chromium: async ({ site, extension, keepWelcome, headless, locale, colorScheme, viewport }, use) => {
    const chromium = await launchChromium(site, { extension, keepWelcome, headless, locale, colorScheme, viewport });
    await use(chromium);
    await chromium.context.close();
    expect(chromium.errors, 'uncaught errors in a page').toEqual([]);
  },
  context: ({ chromium }, use) => use(chromium.context),
  page: ({ chromium }, use) => use(chromium.page),

  firefox: async ({ site, firefoxExtension, locale }, use, testInfo) => {
    testInfo.skip(!installedFirefox() && !process.env.CI, 'Firefox is not installed');
    const { launchFirefox } = await import('./firefox');
    const firefox = await launchFirefox(site, { extension: firefoxExtension, locale });
    await use(firefox);
    await firefox.close();
    expect(firefox.errors, 'uncaught errors in a page').toEqual([]);
  },
});
