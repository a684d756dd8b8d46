import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { articleFromPage, articleFromPaste } from '@/lib/documents/article';
import { provideScript } from '@/lib/platform/lazy-script';

export default defineUnlistedScript(() => {
  provideScript('article', { fromPaste: articleFromPaste, fromPage: articleFromPage });
});
