import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { installedFirefox } from '../../../scripts/browser-setup';
import type { Site } from '../../site';
import { type ComposerContent, composerContent, copyToClipboard, EDITOR } from './in-page';

export interface Firefox {
  browser: Browser;
  page: Page;
  errors: unknown[];
  paste: (text: string, html?: string, tab?: Page) => Promise<void>;
  readComposer: (tab?: Page) => Promise<ComposerContent>;
  close: () => Promise<void>;
}

/** Tunnels claude.ai to the stand-in and refuses everything else. */
async function startProxy(site: Site) {
  const refused: string[] = [];
  const server = createServer((_request, response) => response.writeHead(403).end());
  server.on('connect', (request, client: Duplex) => {
    client.on('error', () => client.destroy());
    if (request.url !== 'claude.ai:443') {
      refused.push(request.url ?? '');
      client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      return;
    }
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    pipeline(client, connect(site.port, '127.0.0.1'), client, () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, refused, port: (server.address() as AddressInfo).port };
}

export async function launchFirefox(
  site: Site,
  { extension, locale = 'en-US' }: { extension?: string | null; locale?: string } = {},
): Promise<Firefox> {
  const executablePath = installedFirefox();
  if (!executablePath) throw new Error('Firefox was not found: install firefox-esr or put firefox on your PATH');
  const proxy = await startProxy(site);
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    acceptInsecureCerts: true,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      'intl.accept_languages': locale,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.trr.mode': 5,
    },
  });
  async function close() {
    await browser.close();
    proxy.server.close();
  }

  try {
    const probe = await browser.newPage();
    await probe.goto(`https://localhost:${site.port}/`).catch(() => undefined);
    await probe.close();
    if (!proxy.refused.includes(`localhost:${site.port}`)) throw new Error('Firefox is not confined to the stand-in');
    if (extension) await browser.installExtension(extension);
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));

    const readComposer = async (tab = page) => {
      await tab.waitForSelector(EDITOR);
      return tab.$eval(EDITOR, composerContent);
    };
    const paste = async (text: string, html?: string, tab = page) => {
      await tab.bringToFront();
      await tab.locator(EDITOR).click();
      await tab.evaluate(copyToClipboard, { text, html });
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await tab.keyboard.down(modifier);
      await tab.keyboard.press('v');
      await tab.keyboard.up(modifier);
    };
    return { browser, page, errors, paste, readComposer, close };
  } catch (error) {
    await close();
    throw error;
  }
}
