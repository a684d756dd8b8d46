import { chat, dietitianStory, pasted, prose, reply, user } from '../fixtures/chats';
import { expect, ORIGIN, paste, readComposer, replyEnded, send, test, type } from './harness';
import { badge, button, notices, openChat, openPanel, panel, stored } from './ui';

test('over a whole journey we send only GETs to claude.ai, none before consent, and keep no chat text', async ({
  site,
  page,
  context,
  chromium,
}) => {
  const story = dietitianStory();
  const hosts = new Set();
  context.on('request', (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).host));
  await page.goto(site.addStory(story));
  await expect(badge(page)).toHaveText(/^at least/);
  await paste(page, story.reference);
  await expect(notices(page)).toContainText('probably already');
  await page.getByRole('button', { name: /^Remove$|^Remove (?!this)/ }).click();
  const popup = await chromium.openPopup(page);
  await expect(button(popup, 'Summarize and restart')).toBeVisible();
  expect(site.foreignRequests()).toEqual([]);

  await button(popup, 'Read whole chats').click();
  await expect(badge(page)).toHaveText('152k tokens');
  await type(page, 'Mon brouillon confidentiel');
  await button(popup, 'Summarize and restart').click();
  await expect(notices(page)).toContainText('Send this request');
  await send(page);
  await button(page, 'Open the new chat').click();
  await expect(notices(page)).toContainText('Your new chat is ready');
  await send(page);
  await replyEnded(page);
  await button(await openPanel(page), 'Move to a Project').click();
  await button(page, 'Go to the Project').click();
  await button(page, 'Add the file').click();
  await button(page, 'Start a chat in this Project').click();
  await expect(page).toHaveURL(/\/new\?project=/);

  const requests = site.foreignRequests();
  expect([...hosts]).toEqual(['claude.ai']);
  expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  for (const { url } of requests)
    expect(url).toMatch(/^\/api\/organizations\/[\w-]+\/(chat_conversations\/[\w-]+\?|usage$|projects)/);
  const { local, session, sightings } = await stored(chromium);
  expect(local).toEqual({ reading: 'whole' });
  expect(Object.keys(session).filter((key) => !key.startsWith('seen:'))).toEqual([]);
  expect([...new Set(sightings.flatMap(Object.keys))]).toEqual(['account', 'hash', 'digest', 'marks', 'chats', 'at']);
  expect(JSON.stringify([sightings, session])).not.toMatch(/Référentiel|nutrition|brouillon/i);
});

test('withdrawing consent stops the requests', async ({ site, page, chromium }) => {
  await openChat(page, site.addChat(chat([user('Hello'), reply('Hi.')])));
  const options = await chromium.openExtensionPage('options.html');
  await options.getByRole('radio', { name: /Visible page only/ }).check();
  await expect(badge(page)).toHaveText(/^at least [1-9]/);
  const before = site.foreignRequests().length;
  await send(page, 'And again');
  await replyEnded(page);
  // A second turn gives a request for the first one the time to arrive.
  await send(page, 'And once more');
  await expect(await openPanel(page)).toContainText('6 messages');
  expect(site.foreignRequests()).toHaveLength(before);
});

test('nothing is recorded for an incognito chat', async ({ page, chromium }) => {
  const document = prose(20_000);
  await page.goto(`${ORIGIN}/new?incognito`);
  await button(page, 'Read whole chats').click();
  for (const turn of [0, 1]) {
    await paste(page, document);
    await send(page, 'Read this');
    await expect(page.getByTestId('assistant-message').nth(turn)).toHaveAttribute('data-is-streaming', 'false');
  }
  await expect(badge(page)).toHaveText(/^\d/);
  await expect(await openPanel(page)).toContainText('in a Project');
  await button(panel(page).locator('section', { hasText: 'in a Project' }), 'Dismiss').click();
  await expect(panel(page)).not.toContainText('in a Project');
  expect(await stored(chromium)).toEqual({ local: { reading: 'whole' }, session: {}, sightings: [] });
});

test('the page’s scripts can neither press our buttons nor read what we store', async ({ site, page, chromium }) => {
  const secret = prose(20_000, 4);
  await page.goto(site.addChat(chat([user('Mine', pasted(secret)), reply('Noted.')])));
  await button(page, 'Read whole chats').evaluate((element) => element.click());
  await button(page, 'Read whole chats').dispatchEvent('click');
  await expect(await openPanel(page)).toContainText('Count the whole chat?');
  expect([site.foreignRequests(), (await stored(chromium)).local]).toEqual([[], {}]);

  await button(panel(page), 'Read whole chats').click();
  await expect.poll(async () => (await stored(chromium)).sightings).toHaveLength(1);
  await button(page, 'Summarize and restart').evaluate((element) => element.click());
  await expect(panel(page)).toBeVisible();
  expect((await readComposer(page)).text).toBe('');
  const reachable = await page.evaluate(async () => ({
    api: typeof window.chrome?.runtime?.sendMessage,
    tools: typeof window.chatweight,
    databases: await indexedDB.databases(),
    keys: [...Object.keys(localStorage), ...Object.keys(sessionStorage)].filter((key) => /chatweight|wxt/i.test(key)),
  }));
  expect(reachable).toEqual({ api: 'undefined', tools: 'undefined', databases: [], keys: [] });
});
