import { useSignal } from '@preact/signals';
import { hook, label } from './settings';

const MODELS = ['claude-opus-5-5', 'claude-sonnet-5-5', 'claude-haiku-5-5', 'claude-sonnet-4-6'];
const EFFORTS = ['low', 'medium', 'max'];

function nameOf(id: string) {
  const [family, ...version] = id.replace(/^claude-|-\d{8}$/g, '').split('-');
  return `${family.charAt(0).toUpperCase()}${family.slice(1)} ${version.join('.')}`;
}

export function ModelSelector({ session: { model, effort } }) {
  const open = useSignal(false);
  const effortName = label[effort.value] ?? label.medium;
  const item = (setting, value: string, name: string) => (
    <button
      type="button"
      role="menuitemradio"
      aria-checked={setting.value === value}
      onClick={() => {
        setting.value = value;
        open.value = false;
      }}
    >
      {name}
    </button>
  );
  return (
    <div class="model">
      <button
        type="button"
        data-cds="ModelSelector"
        data-testid={hook('model-selector-dropdown')}
        aria-label={`${label.model} ${nameOf(model.value)} ${effortName}`}
        aria-haspopup="menu"
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        <span>
          <span>{nameOf(model.value)}</span>
          <span class="muted">{` ${effortName}`}</span>
        </span>
      </button>
      {open.value && (
        <div role="menu">
          {MODELS.map((id) => item(model, id, nameOf(id)))}
          <hr />
          {EFFORTS.map((level) => item(effort, level, label[level]))}
        </div>
      )}
    </div>
  );
}
