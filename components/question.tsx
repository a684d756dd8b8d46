import type { JSX } from 'preact';
import type { Reading } from '@/lib/core/tab-state';
import { badgeText } from '@/lib/locales/badge';

export function Question({ onAnswer }: { onAnswer: (reading: Reading) => void }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{badgeText.questionTitle}</h2>
      <p class="muted">{badgeText.question}</p>
      <div class="row">
        <button class="primary" onClick={() => onAnswer('whole')}>
          {badgeText.answers.whole}
        </button>
        <button onClick={() => onAnswer('page')}>{badgeText.answers.page}</button>
      </div>
    </section>
  );
}
