import { type Attached, image, pdf, textFile } from '../../fixtures/chats/builders';
import { hook, label } from './settings';

const PREVIEW_LENGTH = 300;

export const idOf = (item: Attached) => ('id' in item ? item.id : item.file_uuid);

export async function attachedFrom(file: File): Promise<Attached> {
  if (file.type === 'application/pdf') {
    return pdf(file.name, (await file.text()).match(/\/Type\s*\/Page\b/g)?.length ?? 1);
  }
  if (!file.type.startsWith('image/')) return textFile(file.name, await file.text());
  const { width, height } = await createImageBitmap(file).catch(() => ({ width: 1, height: 1 }));
  return image(file.name, width, height);
}

export function Card({ item, busy, onRemove }: { item: Attached; busy?: boolean; onRemove?: () => void }) {
  const name = item.file_name;
  const text = 'extracted_content' in item ? item.extracted_content : undefined;
  const type = name ? name.split('.').at(-1) : label.pasted;
  const lines = text === undefined ? '' : `${text.split('\n').length} ${label.lines}`;
  const isImage = 'file_kind' in item && item.file_kind === 'image';
  return (
    <div
      class="group/thumbnail card"
      data-testid={hook('file-thumbnail')}
      data-cds={isImage ? 'MessageAttachmentsImage' : 'MessageAttachmentsFile'}
      aria-busy={busy ? 'true' : undefined}
    >
      <button
        type="button"
        class="face"
        aria-label={[name || label.pastedText, type, lines].filter(Boolean).join(', ')}
      >
        {name ? (
          <div>
            <h3 data-cds="CardLink" title={name}>
              {name}
            </h3>
            {lines && <p>{lines}</p>}
          </div>
        ) : (
          <div>
            <p class="preview">{text?.slice(0, PREVIEW_LENGTH)}</p>
          </div>
        )}
        <div data-cds="Badge">
          <p class="uppercase">{type}</p>
        </div>
      </button>
      {onRemove && <button type="button" class="remove icon close" aria-label={label.remove} onClick={onRemove} />}
    </div>
  );
}
