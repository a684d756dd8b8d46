import { label } from './settings';

export function TextForm({ name, text, onSave, onClose }) {
  function submit(event) {
    event.preventDefault();
    onSave(event.currentTarget.elements.text.value);
    onClose();
  }
  return (
    <form class="text-form" onSubmit={submit}>
      <textarea name="text" rows={5} aria-label={name} defaultValue={text} />
      <button type="button" onClick={onClose}>
        {label.cancel}
      </button>
      <button class="primary">{label.save}</button>
    </form>
  );
}
