const NOT_ASCII = /[^\0-\x7f]/;

/** Gives one spelling to what editors, PDF readers and keyboards vary: Unicode form, quotes, kinds of space. */
export function foldTypography(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return (
    text
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
      .normalize('NFC')
      // NFKC on the whole text would also make m² equal to m2.
      .replace(/[…\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
      .replace(/«\s{0,3}|\s{0,3}»|[“”„‟]/g, '"')
      .replace(/[‘’‚‛ʼ]/g, "'")
      .replace(/[\u2010\u2011]/g, '-')
  );
}

/** The same, on one line with single spaces. */
export function foldText(text: string): string {
  return foldTypography(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
