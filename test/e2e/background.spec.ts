import { chat, dietitianStory, prose, reply, user } from '../fixtures/chats';
import { expect, test } from './harness';
import { badge, button, openChat, openPanel } from './ui';

test('the whole count comes, at whichever request of a load the worker is stopped', async ({
  site,
  page,
  chromium,
}) => {
  await openChat(page, site.addStory(dietitianStory()));
  for (const request of [/chat_conversations/, /projects\/[^/]+\/docs/]) {
    for (const event of ['request', 'requestfinished']) {
      const moment = page.waitForEvent(event, (sent) => request.test(sent.url()));
      await Promise.all([page.reload(), moment.then(chromium.stopBackground)]);
      await expect(badge(page)).toHaveText('152k tokens');
      await expect(button(await openPanel(page), 'Move to a Project')).toBeVisible();
    }
  }
});

test('a background that fails gives no figure but a reason, until it works again', async ({ site, page, chromium }) => {
  await openChat(page, site.addChat(chat([user(prose(200)), reply(prose(900, 1))])), 'Visible page only');
  await expect(badge(page)).toHaveText(/^at least/);
  const figure = await badge(page).innerText();
  const [worker] = chromium.context.serviceWorkers();
  await worker.evaluate(() => {
    self.workingGet = chrome.storage.session.get;
    chrome.storage.session.get = () => Promise.reject(new Error('Storage is broken'));
  });
  await page.reload();
  const panel = await openPanel(page);
  await expect(panel).toContainText('could not count this chat');
  await expect(badge(page)).toHaveText('Size unknown');

  await worker.evaluate(() => void (chrome.storage.session.get = self.workingGet));
  await button(panel, 'Try again').click();
  await expect(badge(page)).toHaveText(figure);
  await expect(panel).not.toContainText('could not count');
});
