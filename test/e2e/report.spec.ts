import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { monthOfChats, monthOfSessions, REFERENCE_TITLE, reportOn } from '../fixtures/report-history';
import { expect, test } from './harness';

const json = JSON.stringify(monthOfChats());
const sessions = monthOfSessions();
const file = (name: string, content: string | Uint8Array) => ({ name, mimeType: '', buffer: Buffer.from(content) });
const exportZip = file('export.zip', zipSync({ 'conversations.json': Buffer.from(json) }));
const transcript = file('all.jsonl', Object.values(sessions).join(''));

const choose = (page: Page, ...files: ReturnType<typeof file>[]) =>
  page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(files);
const figure = (page: Page, label: string) =>
  page.locator('.tile', { has: page.getByText(label, { exact: true }) }).locator('.figure');

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path(), 'utf8');
}

function writeSessions() {
  const folder = test.info().outputPath('Données');
  for (const [path, text] of Object.entries(sessions)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Stands in for a long file: the worker gets no request to read until the returned function is called. */
async function holdReading(page: Page) {
  const release = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (request) {
      held.push(() => post.call(this, request));
    };
    return () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return () => release.evaluate((run) => run());
}

test.beforeEach(({ page, chromium }) => page.goto(chromium.extensionUrl('report.html')));

test('an export shows its heaviest chats, its repeated documents and three changes', async ({ page }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await choose(page, exportZip);
  await expect(figure(page, 'Chats')).toHaveText('9');
  await expect(page.getByRole('img', { name: /^Cost by day/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Fiches conseils' })).toHaveAttribute(
    'href',
    'https://claude.ai/chat/sheets',
  );
  await expect(page.getByRole('link', { name: '=1+1 <img src=x onerror=alert(1)>' })).toBeVisible();

  const move = page.locator('.bar-list').getByRole('link', { name: 'Move to a Project' });
  await expect(move).toHaveAttribute('href', /^https:\/\/claude\.ai\/chat\/menus#chatweight-move=[\w-]+$/);
  await expect(page.getByText('It keeps changing')).toBeVisible();
  await expect(page.getByText('It seems to hold personal data')).toBeVisible();
  await expect(page.locator('.changes li')).toHaveCount(3);
  await expect(page.locator('.changes')).toContainText(`Put “${REFERENCE_TITLE}” in a Project`);
  expect(requests.filter((url) => !url.startsWith('chrome-extension://'))).toEqual([]);
});

test('a dropped folder is added to an export, and what is saved is what the command line gives', async ({ page }) => {
  await choose(page, exportZip);
  await expect(figure(page, 'Chats')).toHaveText('9');
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [writeSessions()], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expect(figure(page, 'Calls')).toHaveText('362');

  const { claudeAi, claudeCode } = await reportOn({ 'conversations.json': json, ...sessions });
  expect(JSON.parse(await saved(page, 'Save as JSON'))).toMatchObject(
    JSON.parse(JSON.stringify({ claudeAi, claudeCode })),
  );
  const csv = await saved(page, 'Save as CSV');
  expect(csv.trim().split('\r\n')).toHaveLength(1 + 9 + 13);
  expect(csv).toContain(`"'=1+1 <img`);
});

test('a chosen folder is read, and the date range narrows it', async ({ page }) => {
  await page.locator('input[webkitdirectory]').setInputFiles(writeSessions());
  await expect(figure(page, 'Calls')).toHaveText('362');
  await page.getByLabel('From', { exact: true }).fill('2026-11-26');
  await expect(figure(page, 'Calls')).toHaveText('30');
  await page.getByLabel('To', { exact: true }).fill('2026-11-01');
  await expect(page.getByText('The start date is after the end date.')).toBeVisible();
  await page.getByRole('button', { name: 'All dates' }).click();
  await expect(figure(page, 'Calls')).toHaveText('362');
  await expect(page.getByLabel('From', { exact: true })).toHaveValue('2026-11-02');
});

test('the manifest names the file to get, and a cut file is never part of a whole total', async ({ page }) => {
  const status = page.getByRole('status');
  await choose(
    page,
    file('manifest.json', '{"data_files":[{"category":"conversations","filename":"conversations-007.zip"}]}'),
  );
  await expect(status).toContainText('download conversations-007.zip');
  await choose(page, file('half.zip', exportZip.buffer.subarray(0, 5_000)), transcript);
  await expect(status).toContainText('these totals are too low');
  await expect(status).toContainText('half.zip: the zip is cut short or damaged');
  await expect(status).not.toContainText('conversations-007.zip');
  await expect(figure(page, 'Calls')).toHaveText('362');
});

test('Cancel drops the files being read and keeps those read before', async ({ page }) => {
  const cancelReading = async (given: ReturnType<typeof file>) => {
    const release = await holdReading(page);
    await choose(page, given);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await release();
    await expect(page.getByRole('status')).toContainText('Reading was cancelled.');
  };
  await cancelReading(transcript);
  await choose(page, exportZip);
  await expect(figure(page, 'Chats')).toHaveText('9');
  await cancelReading(transcript);
  await page.getByLabel('From', { exact: true }).fill('2026-11-26');
  await expect(figure(page, 'Chats')).toHaveText('3');
  await expect(figure(page, 'Calls')).toHaveCount(0);
});

test('it works by keyboard alone', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeFocused();
  await page.keyboard.press('Enter');
  await (await chooser).setFiles(exportZip);
  await expect(figure(page, 'Chats')).toHaveText('9');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Tab');
  await page.keyboard.type('11202026');
  await expect(figure(page, 'Chats')).toHaveText('5');
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
});

for (const [locale, colorScheme, title] of [
  ['en-US', 'light', 'Where your tokens went'],
  ['fr-FR', 'dark', 'Où sont passés vos tokens'],
] as const) {
  test.describe(`${locale}, ${colorScheme}, 360 px`, () => {
    test.use({ locale, colorScheme, viewport: { width: 360, height: 700 } });

    test('every state fits and passes axe', async ({ page }) => {
      const check = async () => {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      };
      await expect(page).toHaveTitle(`${title} · Chatweight`);
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await check();
      const release = await holdReading(page);
      await choose(page, exportZip, transcript, file(`${'long'.repeat(30)}.json`, '['));
      await expect(page.getByRole('progressbar')).toBeVisible();
      await check();
      await release();
      await expect(page.locator('#code')).toBeVisible();
      for (const summary of await page.locator('summary').all()) await summary.click();
      await check();
    });
  });
}
