import { useEffect } from 'preact/hooks';
import { Link, sidebarOpen } from './navigation';
import { hook, label, merged, options } from './settings';

export const projectPath = (uuid: string) => `${merged ? '/cowork' : ''}/project/${uuid}`;

export function Header({ title, project }: { title?: string; project?: { uuid: string; name: string } }) {
  useEffect(() => void (document.title = title ? `${title} - Claude` : 'Claude'), [title]);
  if (options.headerMissing) return null;
  return (
    <div class="dframe-header" data-testid={hook('chat-header')}>
      <button type="button" class="icon menu" aria-label={label.sidebar} onClick={() => (sidebarOpen.value = true)} />
      {project && (
        <div class="breadcrumb">
          <Link href={projectPath(project.uuid)}>{project.name}</Link>
          <span>/</span>
        </div>
      )}
      {title && (
        <div class="title" data-testid={hook('chat-title-split')}>
          <button type="button" data-testid={options.olderSite ? hook('chat-title-button') : undefined}>
            {title}
          </button>
          {options.olderSite && <span data-testid={hook('chat-menu-trigger')} />}
        </div>
      )}
      <div data-header-spacer="" />
      <div class="slot" id={hook('dframe-header-actions-slot')}>
        {title && (
          <div data-testid={hook('wiggle-controls-actions')}>
            <button type="button" class="outlined" data-testid={hook('wiggle-controls-actions-share')}>
              {label.share}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
