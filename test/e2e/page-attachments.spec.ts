import { expect, type Page } from '@playwright/test';
import { openMarkup, test } from './page-modules';

/** A composer that draws all its tiles anew on each change, and notes each click and each upload in `window.log`. */
async function openComposer(page: Page, names: string[]) {
  await openMarkup(
    page,
    `<input type="file" data-testid="project-doc-upload"><div data-testid="file-thumbnail"><h3>project.md</h3></div>
    <fieldset><input type="file" data-testid="file-upload" multiple><section></section>
    <div contenteditable="true" data-testid="chat-input"></div></fieldset>`,
  );
  await page.evaluate((names) => {
    const tiles = document.querySelector('section');
    const tile = (name, at) =>
      `<div data-testid="file-thumbnail"><button value="open"><h3>${name}</h3></button><button value="${at}"></button></div>`;
    const draw = () => (tiles.innerHTML = names.map(tile).join(''));
    Object.assign(window, { names, draw, log: [], signal: new AbortController().signal });
    document.onchange = ({ target }) => log.push([...target.files].map(({ name }) => name).join());
    tiles.onclick = ({ target }) => {
      log.push(target.value);
      names.splice(window.siteRemoves ?? Number(target.value), 1);
      requestAnimationFrame(draw);
    };
    draw();
  }, names);
}

test('files are handed over once, and count as attached only when their own tiles show', async ({ page }) => {
  await openComposer(page, ['a.txt']);
  await page.evaluate(() => {
    claude.attachFiles([new File(['a'], 'a.txt'), new File(['b'], 'b.txt')], signal).then((done) => log.push(done));
  });
  const addTiles = (...added: string[]) => page.evaluate((added) => void draw(names.push(...added)), added);
  await addTiles('from-a-saved-draft.txt', 'b.txt');
  expect(await page.evaluate(() => log)).toEqual(['a.txt,b.txt']);
  await addTiles('a.txt');
  expect(await page.evaluate(() => log)).toEqual(['a.txt,b.txt', true]);
});

test('nothing is attached or removed after an abort', async ({ page }) => {
  await openComposer(page, ['a.txt']);
  const outcome = await page.evaluate(async () => [
    await claude.attachFiles([new File([], 'b.txt')], AbortSignal.abort()),
    await claude.removeCard(claude.pendingCards()[0].element, AbortSignal.abort()),
    log,
  ]);
  expect(outcome).toEqual([false, false, []]);
});

const removeThird = (page: Page) =>
  page.evaluate(async () => [await claude.removeCard(claude.pendingCards()[2].element, signal), log]);

test('one of two equal cards is removed with a single click', async ({ page }) => {
  await openComposer(page, ['a.txt', 'b.txt', 'a.txt']);
  expect(await removeThird(page)).toEqual([true, ['2']]);
});

test('a removal fails if the site drops another card', async ({ page }) => {
  await openComposer(page, ['a.txt', 'b.txt', 'c.txt']);
  await page.evaluate(() => (window.siteRemoves = 0));
  expect(await removeThird(page)).toEqual([false, ['2']]);
});

test('a card with no remove control is not clicked', async ({ page }) => {
  await openComposer(page, ['a.txt', 'b.txt', 'c.txt']);
  await page.locator('[value="2"]').evaluate((button) => button.remove());
  expect(await removeThird(page)).toEqual([false, []]);
});

test('a Project’s field and tiles are kept apart from the composer’s', async ({ page }) => {
  await openComposer(page, ['a.txt']);
  const outcome = await page.evaluate(() => [
    claude.uploadToProject(new File(['a'], 'reference.md')),
    log,
    claude.projectFileNames(),
    [...document.querySelectorAll('input')].map((field) => [claude.isUploadField(field), field.files.length]),
  ]);
  expect(outcome).toEqual([
    true,
    ['reference.md'],
    ['project.md'],
    [
      [false, 1],
      [true, 0],
    ],
  ]);
});
