import fc from 'fast-check';
import { expect, it } from 'vitest';
import { documentTitle, fileNameFor } from '@/lib/core/file-name';

it.each([
  ['\n\n# **Référentiel** diététique\n\nTexte', 'Référentiel diététique'],
  ['Page 1 sur 30\n-----\n12\nGuide [santé](https://example.org)', 'Guide santé'],
  ['---\nlayout: post\ntitle: "Les fibres"\n---\nTexte', 'Les fibres'],
  ['# Learning C#', 'Learning C#'],
  ['équilibre '.repeat(20), `${'équilibre '.repeat(6).trim()}…`],
  ['1234\n', ''],
])('titles %j', (text, title) => {
  expect(documentTitle(text)).toBe(title);
});

it.each([
  ['', '# Régime : sans sel ?\n\nTexte', 'Régime sans sel.md'],
  ['', 'Notes du 3/4', 'Notes du 3 4.txt'],
  ['', '', 'document.txt'],
  ['Données été.CSV', 'a,b', 'Données été.CSV'],
  ['..\\dossier/notes.md', '', 'notes.md'],
  ['run.bat', '# comment', 'run.bat.txt'],
  ['page.html', '', 'page.html.txt'],
  ['photo\u202etxt.exe', '', 'phototxt.exe.txt'],
  ['NUL.txt', '', 'NUL_.txt'],
  ['', 'con', 'con_.txt'],
])('names %j holding %j as %j', (name, text, expected) => {
  expect(fileNameFor(name, text)).toBe(expected);
});

it('gives a safe name for any input', () => {
  const anything = fc.string({ unit: fc.oneof(fc.constantFrom(...'./\\ :\n\u202e'), fc.string({ unit: 'binary' })) });
  fc.assert(
    fc.property(anything, anything, (name, text) => {
      const fileName = fileNameFor(name, text);
      expect(fileName).toMatch(/^(?![. ])[^<>:"/\\|?*\p{Cc}\p{Cf}\p{Cs}]+\.\w+$/u);
      expect(Buffer.byteLength(fileName)).toBeLessThan(256);
      expect(documentTitle(text).length).toBeLessThanOrEqual(60);
    }),
    { seed: 4 },
  );
});
