import type { Part } from '@/lib/core/conversation';
import type { RawFile, RawMessage } from './schema';

function readFile({ file_name: name = '', file_kind: kind, preview_asset: image, document_asset: pdf }: RawFile): Part {
  if (kind === 'blob') return { kind: 'sandboxed', name };
  // Exports give only the name.
  if (kind === 'document' || (!kind && /\.pdf$/i.test(name))) {
    return { kind: 'pdf', name, pages: pdf?.page_count, tokens: pdf?.token_count };
  }
  if (kind === 'image' || (!kind && /^image$|\.(png|jpe?g|gif|webp|heic)$/i.test(name))) {
    return { kind: 'image', name, width: image?.image_width, height: image?.image_height };
  }
  return { kind: 'opaque', name };
}

/** A message's pastes, files and synced sources, each once, though up to three lists can name the same file. */
export function readAttached(message: RawMessage): Part[] {
  const attachments = message.attachments ?? [];
  const parts = attachments.map(({ file_name: name = '', extracted_content: text }): Part =>
    text === undefined ? { kind: 'opaque', name } : { kind: 'document', name, text },
  );
  const files = new Map<string, RawFile>();
  for (const list of [message.files, message.files_v2]) {
    list?.forEach((file, position) => {
      const key = file.file_uuid ?? `${position} ${file.file_name ?? ''}`;
      const other = files.get(key);
      files.set(key, {
        file_name: file.file_name ?? other?.file_name,
        file_kind: file.file_kind ?? other?.file_kind,
        preview_asset: file.preview_asset ?? other?.preview_asset,
        document_asset: file.document_asset ?? other?.document_asset,
      });
    });
  }
  const names = new Set(attachments.flatMap(({ file_name }) => file_name || []));
  for (const file of files.values())
    if (file.file_kind === 'image' || !names.has(file.file_name ?? '')) parts.push(readFile(file));
  for (const { type = '' } of message.sync_sources ?? []) parts.push({ kind: 'opaque', name: type });
  return parts;
}
