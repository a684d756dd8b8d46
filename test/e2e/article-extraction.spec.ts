import { expect, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { ARTICLE, divPage, PORTAL, semanticPage, tablePage } from '../fixtures/web-pages';
import { test } from './page-modules';

const [script] = buildSync({
  entryPoints: [join(import.meta.dirname, '../../lib/documents/article.ts')],
  alias: { '@': join(import.meta.dirname, '../..') },
  tsconfigRaw: {},
  bundle: true,
  write: false,
  globalName: 'article',
}).outputFiles;

async function show(page: Page, body: string) {
  await page.setContent(`<!doctype html><title>Cabinet</title><style>.off { display: none }</style>${body}`);
  await page.evaluate(`${script.text};window.article=article;`);
}

/** Through the browser's own clipboard, whose HTML is not the page's source. */
async function copyAndPaste(page: Page, body: string) {
  await show(page, body);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await page.evaluate(() => {
    addEventListener('paste', ({ clipboardData }) => {
      window.pasted = [clipboardData.getData('text/html'), clipboardData.getData('text/plain')];
    });
    document.body.appendChild(document.createElement('textarea')).focus();
  });
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate(() => article.articleFromPaste(...window.pasted));
}

function expectArticleAlone(found) {
  expect(found.title).toBe('Manger plus de fibres');
  expect(found.markdown).toMatch(/^# Manger plus de fibres\n/);
  expect(found.markdown).toContain('## Repères\n');
  expect(found.markdown).toContain('| Lentilles | 8 g |\n| Lentilles | vertes; corail |');
  expect(found.markdown).toMatch(/1\. +Faire tremper\n +- +une nuit\n2\. +Rincer/);
  expect(found.markdown).toContain('```python\n# par jour\nif total_g < 30:\n    ajouter()\n```');
  expect(found.markdown).toContain('Lundi : dahl');
  expect(found.markdown).toContain('Les fèves');
  expect(found.markdown).not.toMatch(/Accueil|droits réservés|Mentions|utm_source|data:|Caché/);
}

for (const [name, layOut] of Object.entries({ landmarks: semanticPage, divs: divPage, 'a table': tablePage })) {
  test(`a pasted page laid out with ${name} gives its article`, async ({ page }) => {
    expectArticleAlone(await copyAndPaste(page, layOut(ARTICLE)));
  });

  test(`a live page laid out with ${name} gives its article and is left as it was`, async ({ page }) => {
    await show(page, layOut(`${ARTICLE}<p class="off">Caché</p>`));
    const before = await page.content();
    expectArticleAlone(await page.evaluate(() => article.articleFromPage(document)));
    expect(await page.content()).toBe(before);
  });
}

test('nothing is offered for an article alone or a page of links', async ({ page }) => {
  expect(await copyAndPaste(page, ARTICLE)).toBeUndefined();
  expect(await copyAndPaste(page, PORTAL)).toBeUndefined();
  expect(await page.evaluate(() => article.articleFromPage(document))).toBeUndefined();
});

test('nothing is offered for a paste from a word processor, or one that is too large', async ({ page }) => {
  await show(page, '');
  const isOffered = (html: string) => page.evaluate((both) => !!article.articleFromPaste(both, both), html);
  const html = semanticPage(ARTICLE);
  expect(await isOffered(html)).toBe(true);
  expect(await isOffered(`<html xmlns:o="urn:schemas-microsoft-com:office:office">${html}`)).toBe(false);
  expect(await isOffered(`<b id="docs-internal-guid-1">${html}</b>`)).toBe(false);
  expect(await isOffered(html + '<br>'.repeat(30_000))).toBe(false);
});

test('reading a paste runs none of its scripts and loads none of its pictures', async ({ page }) => {
  const requested: string[] = [];
  await page.route('**', (route) => {
    requested.push(route.request().url());
    return route.abort();
  });
  await show(page, '');
  const active = '<script>window.ran = true</script><img src="https://site.test/a.png" onerror="window.ran = true">';
  const html = semanticPage(ARTICLE + active);
  expectArticleAlone(await page.evaluate((both) => article.articleFromPaste(both, both), html));
  // A request made after the parsing shows that any earlier one would have been seen by now.
  await page.evaluate(() => fetch('https://site.test/last').catch(String));
  expect(requested).toEqual(['https://site.test/last']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
