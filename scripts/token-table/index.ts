// Writes lib/core/tokens/tables by asking the reference counter which strings cost one token.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Table } from '@/lib/core/tokens/table';
import type { Vocabulary } from '@/lib/core/tokens/vocabulary';
import { Candidates } from './candidates';
import { measureCosts, measureKinds } from './characters';
import { encodePieces, encodeRuns, tableModule } from './encode';
import { findPieces } from './pieces';
import { Probe } from './probe';
import { installReference, type Reference } from './reference';

const VOCABULARIES: Vocabulary[] = ['v3', 'v4.7'];
const TABLES_FOLDER = join(import.meta.dirname, '../../lib/core/tokens/tables');

function measureTable(reference: Reference, vocabulary: Vocabulary): Table {
  const probe = new Probe(reference.counter(vocabulary));
  const kinds = measureKinds(probe);
  return {
    marksUpperCase: probe.marksUpperCase,
    kinds: encodeRuns(kinds),
    costs: encodeRuns(measureCosts(probe, kinds)),
    ...encodePieces(findPieces(probe, kinds, new Candidates(reference.publicTokens, kinds))),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'chatweight-token-table-'));
try {
  const reference = installReference(folder);
  for (const vocabulary of VOCABULARIES) {
    const path = join(TABLES_FOLDER, `${vocabulary}.ts`);
    writeFileSync(path, tableModule(measureTable(reference, vocabulary)));
    console.log(path);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
