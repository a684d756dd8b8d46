import { strikethrough, tables, taskListItems } from '@joplin/turndown-plugin-gfm';
import TurndownService from 'turndown';
import { fenced } from '@/lib/core/changes/fence';

/** Links keep their words and pictures their description: addresses cost many tokens and say little. */
export function toMarkdown(content: HTMLElement): string {
  const service = new TurndownService({
    headingStyle: 'atx',
    bulletListMarker: '-',
    emDelimiter: '*',
    hr: '---',
    br: '',
  });
  service.use([strikethrough, tables, taskListItems]);
  // Claude reads the source, where snake\_case is only noise.
  service.escape = (text) => text;
  service.addRule('link', { filter: 'a', replacement: (words) => words });
  service.addRule('picture', {
    filter: 'img',
    replacement: (_, image) => {
      const description = image.getAttribute('alt')?.trim() ?? '';
      return description.includes(' ') ? `[${description}]` : '';
    },
  });
  service.addRule('raised', { filter: 'sup', replacement: (text) => (/^[-−+]?\d+$/.test(text) ? `^${text}` : text) });
  service.addRule('code', {
    filter: 'pre',
    replacement: (_, block) =>
      `\n\n${fenced(block.textContent.trimEnd().replace(/^\n+/, ''), block.getAttribute('data-language') ?? '')}\n\n`,
  });
  return service.turndown(content);
}
