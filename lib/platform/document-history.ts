import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { areVersions, type Digest } from '@/lib/core/repeats/digest';

/** One version of a document that an account has pasted. It holds no text, not even a name. */
interface Sighting {
  account: string;
  hash: string;
  digest: Digest;
  /** A few of the digest's marks, to find its other versions without reading the whole store. */
  marks: number[];
  chats: string[];
  at: number;
}

interface Schema extends DBSchema {
  sightings: { key: [account: string, hash: string]; value: Sighting; indexes: { marks: number; at: number } };
}

const FORMAT_VERSION = 1;
const MOST_SIGHTINGS = 2_000;
const MOST_CHATS = 20;
const INDEXED_MARKS = 8;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Only the background may open it: a content script's database would belong to the page. */
function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('chatweight', FORMAT_VERSION, {
    upgrade(db) {
      const store = db.createObjectStore('sightings', { keyPath: ['account', 'hash'] });
      store.createIndex('marks', 'marks', { multiEntry: true });
      store.createIndex('at', 'at');
    },
  }));
}

export async function recordDocuments(account: string, chatId: string, digests: Digest[]): Promise<void> {
  const { store, done } = (await database()).transaction('sightings', 'readwrite');
  const record = async (digest: Digest): Promise<void> => {
    const known = (await store.get([account, digest.hash]))?.chats ?? [];
    if (known.includes(chatId)) return;
    const chats = [...known, chatId].slice(-MOST_CHATS);
    await store.put({
      account,
      hash: digest.hash,
      digest,
      marks: digest.sample.slice(0, INDEXED_MARKS),
      chats,
      at: Date.now(),
    });
  };
  await Promise.all(digests.map(record));
  const excess = (await store.count()) - MOST_SIGHTINGS;
  if (excess > 0) await Promise.all((await store.index('at').getAllKeys(null, excess)).map((key) => store.delete(key)));
  await done;
}

/** The chats that hold exactly this document, and its other versions with the number of chats that hold those. */
export async function lookUpDocument(
  account: string,
  digest: Digest,
): Promise<{ chats: string[]; otherVersions: number[] }> {
  const { store } = (await database()).transaction('sightings');
  const exact = await store.get([account, digest.hash]);
  const near = await Promise.all(
    digest.sample.slice(0, INDEXED_MARKS).map((mark) => store.index('marks').getAll(mark)),
  );
  const others = near.flat().filter((other) => other.account === account && other.hash !== digest.hash);
  const versions = [...new Map(others.map((other) => [other.hash, other])).values()];
  return {
    chats: exact?.chats ?? [],
    otherVersions: versions.filter((other) => areVersions(other.digest, digest)).map(({ chats }) => chats.length),
  };
}

export async function eraseDocuments(): Promise<void> {
  await (await database()).clear('sightings');
}
