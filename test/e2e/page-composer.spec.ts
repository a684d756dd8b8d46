import { expect, type Page } from '@playwright/test';
import { ORIGIN, test as siteTest } from './harness';
import { openMarkup, pageLayer, tiptap, test } from './page-modules';

const COMPOSER = '<input id="search"><fieldset><textarea hidden></textarea><div id="editor"></div></fieldset>';
const numbered = (count: number) => Array.from({ length: count }, (_, at) => `Ligne ${at} du texte.`).join('\n');

const TEXTS = {
  'blank lines and indentation': '\nBut :\u00a0écrire  \n\n\n  - deux\n\ttab 👩‍⚕️ <b>&amp;\n',
  'one line that ends in a Markdown shortcut': 'voir __ceci__',
  'lines that start like Markdown': '# a\n- \n1. \n```\n> b\n---\nhttps://a.example/b ',
  'nothing but line breaks': '\n\n',
  'whole slices of blank lines': `a${'\n'.repeat(70)}b`,
  'the old draft and one more line break': 'old\n',
  nothing: '',
};
const RICH_DRAFTS = [
  '<p>old</p>',
  '<h1>old</h1><p>b</p>',
  '<ul><li><p>a</p><ol><li><p>b</p></li></ol></li></ul>',
  '<pre><code>a\n b</code></pre>',
  '<blockquote><p><strong>a</strong></p></blockquote><hr>',
];
const PASTED = '  **Titre**\n\n* un point\n\nfin du `texte`\n```';

/** Each of these takes anything with Playwright's or Puppeteer's `evaluate`. */
const behaviours: Record<string, (page: Page) => Promise<void>> = {
  async 'any text replaces any draft exactly'(page) {
    for (const draft of RICH_DRAFTS) {
      for (const [name, text] of Object.entries(TEXTS)) {
        const outcome = await page.evaluate(
          async ([draft, text]) => {
            editor.commands.setContent(draft);
            return [await claude.writeDraft(text), editor.getText({ blockSeparator: '\n' }), sent];
          },
          [draft, text],
        );
        expect(outcome, `${name} over ${draft}`).toEqual([true, text, 0]);
      }
    }
  },

  async 'a very long text goes in exactly, by blocks rather than line by line'(page) {
    const awkward = Object.values(TEXTS).join('\n');
    for (const text of [`${awkward}${numbered(700)}${awkward}`, `\na${'\n'.repeat(600)}**b**`]) {
      for (const draft of RICH_DRAFTS) {
        const outcome = await page.evaluate(
          async ([draft, text]) => {
            editor.commands.setContent(draft);
            let updates = 0;
            const count = () => updates++;
            editor.on('update', count);
            const written = await claude.writeDraft(text);
            editor.off('update', count);
            return [written, editor.getText({ blockSeparator: '\n' }), sent, updates < 20];
          },
          [draft, text],
        );
        expect(outcome, draft).toEqual([true, text, 0, true]);
      }
    }
  },

  async 'a long text lets the page run, and does not follow the focus elsewhere'(page) {
    const text = numbered(100);
    const outcome = await page.evaluate(async (text) => {
      let pauses = 0;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        pauses++;
        document.querySelector('#search').focus();
        port2.postMessage(null);
      };
      port2.postMessage(null);
      const written = await claude.writeDraft(text);
      port1.close();
      return [written, editor.getText({ blockSeparator: '\n' }), document.querySelector('#search').value, pauses > 3];
    }, text);
    expect(outcome).toEqual([true, text, '', true]);
  },

  async 'lists, code and hard breaks are read with all their words'(page) {
    const draft = await page.evaluate(() => {
      editor.commands.setContent(
        '<p>a<br><br><strong>b</strong><br></p><p></p><ol><li><p>c</p><ul><li><p>d</p></li></ul></li></ol><pre><code>e\n  f</code></pre><p>g</p>',
      );
      return claude.readDraft();
    });
    expect(draft).toBe('a\n\n**b**\n\n\n1. c\n   - d\n```\ne\n  f\n```\ng');
  },

  async 'only the last copy of a paste goes, however the editor reshaped it'(page) {
    const [expected, ...outcome] = await page.evaluate(async (pasted) => {
      editor.commands.setContent('<ul><li><p><em>garder</em></p></li></ul><p></p>');
      editor.commands.focus('end');
      editor.view.pasteText(pasted);
      editor.view.dispatch(editor.state.tr.insertText(' puis *'));
      const once = editor.getHTML().replace(/<\/p>$/, ' merci</p>');
      editor.view.pasteText(pasted);
      editor.view.dispatch(editor.state.tr.insertText(' merci'));
      return [once, await claude.removeFromDraft(pasted), editor.getHTML(), sent];
    }, PASTED);
    expect(expected).toContain('<strong>Titre</strong>');
    expect(outcome).toEqual([true, expected, 0]);
  },

  async 'a paste that became a heading and a list is removed too'(page) {
    const outcome = await page.evaluate(async () => {
      editor.commands.setContent('<h2>Plan</h2><ol><li><p>un</p></li><li><p>deux</p></li></ol><p></p>');
      return [await claude.removeFromDraft('Plan\n1. un\n2. deux'), editor.getText().trim(), sent];
    });
    expect(outcome).toEqual([true, '', 0]);
  },

  async 'a paste is replaced where it stands'(page) {
    const outcome = await page.evaluate(async () => {
      editor.commands.setContent('<p><em>Voici</em> : un</p><p>deux. Merci</p>');
      return [await claude.replaceInDraft('un\r\n\r\ndeux', 'a\n\n- **b**'), editor.getHTML(), sent];
    });
    expect(outcome).toEqual([true, '<p><em>Voici</em> : a</p><p></p><p>- **b**. Merci</p>', 0]);
  },

  async 'a paste that the user has since edited is left alone'(page) {
    const outcome = await page.evaluate(async () => {
      editor.commands.setContent('<p>un 3 deux</p>');
      return [await claude.removeFromDraft('un 2 deux'), await claude.removeFromDraft(' \n'), editor.getText()];
    });
    expect(outcome).toEqual([false, false, 'un 3 deux']);
  },
};

test.describe('in Tiptap', () => {
  test.beforeEach(async ({ page }) => {
    await openMarkup(page, COMPOSER);
    await page.evaluate(tiptap);
  });

  for (const [name, behaviour] of Object.entries(behaviours)) test(name, ({ page }) => behaviour(page));

  test('lost line breaks are typed again, and a stray first line is dropped', async ({ page }) => {
    const outcome = await page.evaluate(async () => {
      const run = document.execCommand.bind(document);
      document.execCommand = (name, ui, value) => {
        if (name === 'insertText' && !claude.readDraft()) run('insertParagraph');
        return run(name, ui, value?.replaceAll('\n', ' '));
      };
      return [await claude.writeDraft('a\r\n\r\nb'), editor.getHTML(), sent];
    });
    expect(outcome).toEqual([true, '<p>a</p><p></p><p>b</p>', 0]);
  });

  test('a write fails when the editor changes the text', async ({ page }) => {
    const written = await page.evaluate(() => {
      const run = document.execCommand.bind(document);
      document.execCommand = (name, ui, value) => run(name, ui, value?.toUpperCase());
      return claude.writeDraft('a');
    });
    expect(written).toBe(false);
  });
});

siteTest.describe('in Firefox', () => {
  siteTest.use({ firefoxExtension: null });

  siteTest('Tiptap behaves the same', async ({ firefox: { page } }) => {
    for (const [name, behaviour] of Object.entries(behaviours)) {
      await page.goto('about:blank');
      await page.evaluate((html) => void (document.body.innerHTML = html), COMPOSER);
      await page.evaluate(`${pageLayer};${tiptap}`);
      await siteTest.step(name, () => behaviour(page));
    }
  });

  siteTest('line breaks reach a composer that loses them, unsent', async ({ firefox: { page, readComposer } }) => {
    await page.goto(`${ORIGIN}/new`);
    await readComposer();
    await page.evaluate(pageLayer);
    const text = `a\n\n \n${numbered(30)}`;
    expect(await page.evaluate((text) => claude.writeDraft(text), text)).toBe(true);
    expect((await readComposer()).text).toBe(text);
    expect(await page.evaluate(() => location.pathname)).toBe('/new');
  });
});

test('the editor is awaited past the decoy', async ({ page }) => {
  await openMarkup(page, COMPOSER);
  await page.evaluate(() => void (window.found = claude.waitForEditor(new AbortController().signal)));
  await page.evaluate(tiptap);
  const outcome = await page.evaluate(async () => [
    (await found) === editor.view.dom,
    ...['p', 'textarea', '#search'].map((selector) => claude.isInEditor(document.querySelector(selector))),
  ]);
  expect(outcome).toEqual([true, true, false, false]);
});

test('a plain editable element is filled, edited and cleared', async ({ page }) => {
  await openMarkup(page, '<div contenteditable="true" data-testid="chat-input"><p>old</p></div>');
  const outcome = await page.evaluate(async () => [
    await claude.writeDraft('a\n\n  b\nc'),
    await claude.replaceInDraft('c', 'd\ne'),
    claude.readDraft().replaceAll('\u00a0', ' '),
    await claude.writeDraft(''),
    await claude.writeDraft('f\n\ng\n'),
  ]);
  expect(outcome).toEqual([true, true, 'a\n\n  b\nd\ne', true, true]);
});
