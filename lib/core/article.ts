/** A web page without its menus and footers. The Markdown opens with the title, when there is one. */
export interface Article {
  title: string;
  markdown: string;
}
