import { browser } from 'wxt/browser';
import { modelFacts } from '@/lib/core/facts';
import { findPersonalData } from '@/lib/core/personal-data/find';
import type { PersonalKind } from '@/lib/core/personal-data/kinds';
import { maskPersonalData } from '@/lib/core/personal-data/mask';
import { countTokens } from '@/lib/core/tokens/count';
import { eraseDocuments } from '@/lib/platform/document-history';
import { changePending, readPending } from '@/lib/platform/pending';
import type { Answers, Input, PersonalFindings, PlainRequest } from '@/lib/platform/requests';
import type { Workspace } from './workspace';

type Handlers = {
  [Name in PlainRequest]: (tab: number, input: Input<Name>) => Answers[Name] | Promise<Answers[Name]>;
};

export const workspaces = new Map<number, Workspace>();

const MOST_EXAMPLES = 3;
const LONGEST_EXAMPLE = 40;
const ICON_COLOURS = { calm: '#1d6b62', attention: '#825400', act: '#a8321c' };

function findPersonal(texts: string[]): PersonalFindings {
  const values = new Map<PersonalKind, Set<string>>();
  for (const text of texts) {
    for (const { kind, start, end } of findPersonalData(text)) {
      values.set(kind, (values.get(kind) ?? new Set<string>()).add(text.slice(start, end)));
    }
  }
  return [...values].map(([kind, found]) => ({
    kind,
    count: found.size,
    examples: [...found].slice(0, MOST_EXAMPLES).map((value) => value.slice(0, LONGEST_EXAMPLE)),
  }));
}

export const plainHandlers: Handlers = {
  countTexts: (_, { texts }) => texts.map((text) => countTokens(text, modelFacts().vocabulary)),
  findPersonal: (_, { texts }) => findPersonal(texts),
  mask: (_, { texts, language }) => maskPersonalData(texts, language),
  readPending: (tab, { chatId }) => readPending(tab, chatId),
  changePending: (tab, { chatId, change }) => changePending(tab, chatId, change),

  async showOnIcon(tabId, { text, title, level }) {
    await Promise.all([
      browser.action.setBadgeText({ tabId, text }),
      browser.action.setBadgeBackgroundColor({ tabId, color: ICON_COLOURS[level] }),
      browser.action.setTitle({ tabId, title }),
    ]);
  },

  async openPage(_, { page }) {
    await browser.tabs.create({ url: browser.runtime.getURL(`/${page}.html`) });
  },

  async erase() {
    workspaces.clear();
    await Promise.all([eraseDocuments(), browser.storage.session.clear(), browser.storage.local.clear()]);
  },
};
