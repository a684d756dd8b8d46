import { expect, type Page } from '@playwright/test';
import { openMarkup, test } from './page-modules';

const TOTAL = 400;

/** Uneven rows, mounted only near the viewport and at the tail. At the top, 50 older ones load, down to `oldest`. */
async function openTranscript(page: Page, loadedAtFirst: number, oldest = 0) {
  await openMarkup(
    page,
    '<div data-autoscroll-container style="height:600px;overflow:auto;overflow-anchor:none"></div>',
  );
  await page.evaluate(
    ([total, loaded, oldest]) => {
      const scroller = document.querySelector('div');
      const heightOf = (message) => (message % 7 === 0 ? 2500 : 40 + (message % 5) * 60);
      let first = total - loaded;
      scroller.onscroll = () => {
        if (scroller.scrollTop < 50) first = Math.max(oldest, first - 50);
        draw();
      };
      function draw() {
        let html = '';
        let y = 0;
        for (let message = first; message < total; y += heightOf(message++)) {
          const near = y + heightOf(message) > scroller.scrollTop && y < scroller.scrollTop + 900;
          if (!near && message < total - 2) continue;
          html += `<div role="article" aria-posinset="${message - first + 1}" aria-setsize="${total - first}"
            data-perf-row="human" data-turn-key="m${message}" id="m${message}"
            style="position:absolute;width:100%;top:${y}px;height:${heightOf(message)}px"></div>`;
        }
        scroller.innerHTML = `<div style="position:relative;height:${y}px">${html}</div>`;
      }
      draw();
      scroller.scrollTop = scroller.scrollHeight;
      draw();
    },
    [TOTAL, loadedAtFirst, oldest],
  );
}

const reveal = (page: Page, index: number, total = TOTAL, key?: string) =>
  page.evaluate(
    ([index, total, key]) => claude.revealRow(index, total, new AbortController().signal, key),
    [index, total, key],
  );

for (const loaded of [TOTAL, 20]) {
  test(`any message is brought into view when ${loaded} of ${TOTAL} are loaded`, async ({ page }) => {
    await openTranscript(page, loaded);
    for (const index of [390, 201, 0, 77, 397, 399]) {
      expect(await reveal(page, index)).toBe(true);
      await expect(page.locator(`#m${index}`)).toBeInViewport();
    }
  });
}

test('the key wins when the branch has a message that the page hides', async ({ page }) => {
  await openTranscript(page, TOTAL);
  expect(await reveal(page, 101, TOTAL + 1, 'm101')).toBe(true);
  await expect(page.locator('#m101')).toBeInViewport();
  expect(await reveal(page, 200, TOTAL, 'on-another-branch')).toBe(false);
});

test('it gives up on a message that never loads, does not exist, or is no longer wanted', async ({ page }) => {
  await openTranscript(page, 20, 300);
  expect(await page.evaluate(() => claude.revealRow(399, 400, AbortSignal.abort()))).toBe(false);
  expect(await reveal(page, TOTAL)).toBe(false);
  expect(await reveal(page, 10)).toBe(false);
});

test('it glides to a nearby message unless the user wants less motion', async ({ page }) => {
  await openMarkup(page, '<div data-perf-row="human"></div>');
  const motions = [];
  await page.exposeFunction('record', (motion) => motions.push(motion));
  await page.evaluate(() => void (Element.prototype.scrollIntoView = ({ behavior }) => record(behavior)));
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    await reveal(page, 0, 1);
  }
  await expect.poll(() => motions).toEqual(['smooth', 'instant']);
});
