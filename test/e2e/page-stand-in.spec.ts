import { chat, pasted, prose, reply, user } from '../fixtures/chats';
import { expect, ORIGIN, paste, pendingCards, readComposer, test } from './harness';
import { pageLayer, readRows } from './page-modules';

test.use({ extension: null });

const TOTAL = 160;
const exchanges = () =>
  Array.from({ length: TOTAL / 2 }, (_, at) => [
    user(`Question ${at}.`),
    reply(prose(200 + (at % 5) * 900, at)),
  ]).flat();

for (const siteOptions of [{ frontEnd: 'classic' }, { frontEnd: 'merged', labels: 'fr', testIdsRenamed: true }]) {
  test.describe(`on the site with ${JSON.stringify(siteOptions)}`, () => {
    test.use({ siteOptions });

    test('any message can be gone to', async ({ site, page }) => {
      await page.goto(site.addChat(chat(exchanges())));
      await page.locator('[data-last-message]').waitFor();
      await page.evaluate(pageLayer);
      for (const index of [100, 0, 62, 158]) {
        const reveal = ([index, total]) => claude.revealRow(index, total, new AbortController().signal);
        expect(await page.evaluate(reveal, [index, TOTAL])).toBe(true);
        await expect(page.getByText(`Question ${index / 2}.`, { exact: true })).toBeInViewport();
      }
    });

    test('a chat is read as it was written', async ({ site, page }) => {
      const [question, answer, reference] = ['a\n  b\n\n\nc', 'Un **mot**\n\n```js\nf()\n```', prose(5000)];
      await page.goto(site.addChat(chat([user(question, pasted(reference)), reply(answer)])));
      await page.locator('[data-last-message]').waitFor();
      await page.evaluate(pageLayer);
      expect(await readRows(page)).toMatchObject([
        { role: 'user', text: question, cards: [{ kind: 'paste', preview: reference.slice(0, 300) }] },
        { role: 'assistant', text: answer, streaming: false },
      ]);
    });

    test('the composer takes a text and a file, and gives up a paste', async ({ page }) => {
      await page.goto(`${ORIGIN}/new`);
      await paste(page, prose(5000));
      await expect(pendingCards(page)).toHaveCount(1);
      await page.evaluate(pageLayer);
      const outcome = await page.evaluate(async ({ signal } = new AbortController()) => [
        await claude.writeDraft('un\n\ndeux'),
        await claude.attachFiles([new File(['texte'], 'a.txt')], signal),
        await claude.removeCard(claude.pendingCards()[0].element, signal),
      ]);
      expect(outcome).toEqual([true, true, true]);
      expect(await readComposer(page)).toEqual({ text: 'un\n\ndeux', attachments: [{ name: 'a.txt', text: 'texte' }] });
    });
  });
}
