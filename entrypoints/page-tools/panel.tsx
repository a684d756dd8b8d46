import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CloseButton } from '@/components/close-button';
import { Overview, PageLinks } from '@/components/overview/overview';
import { useNow } from '@/components/use-now';
import { findComposer } from '@/lib/claude/page/composer';
import { badgeAnchor } from '@/lib/claude/page/frame';
import type { Command } from '@/lib/core/command';
import type { DraftWeight } from '@/lib/core/tab-state';
import type { Stage } from './stage';

const DRAFT_PAUSE_MS = 200;

/** Follows the draft and its attachments, but only while the panel is open to show them. */
function useDraftWeight({ session }: Stage, figures: unknown): DraftWeight | undefined {
  const [draft, setDraft] = useState<DraftWeight>();
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const weigh = (): void => void session.visit.weighDraft().then(setDraft, session.fail);
    const observer = new MutationObserver(() => {
      clearTimeout(pause);
      pause = setTimeout(weigh, DRAFT_PAUSE_MS);
    });
    const composer = findComposer();
    if (composer) observer.observe(composer, { subtree: true, childList: true, characterData: true });
    weigh();
    return () => {
      observer.disconnect();
      clearTimeout(pause);
    };
  }, [figures]);
  return draft;
}

export function Panel({ stage }: { stage: Stage }): JSX.Element {
  const { session } = stage;
  const state = stage.state.value;
  const panel = useRef<HTMLDivElement>(null);
  const draft = useDraftWeight(stage, state.figures);
  const now = useNow();
  useLayoutEffect(() => panel.current?.focus(), []);
  useEffect(() => session.refreshLimits(), [state.reading, state.repliedAt]);

  const run = (command: Command): void => {
    // The button that was pressed may be about to go, and would take the focus with it.
    if (command.kind === 'dismiss' || command.kind === 'answer') panel.current?.focus();
    session.run(command);
  };
  const close = (): void => stage.showPanel(false, true);
  const floating = session.settings.place === 'floating' || !badgeAnchor();
  return (
    <div
      ref={panel}
      class={`card panel ${floating ? 'below-badge' : ''}`}
      role="dialog"
      aria-label="Chatweight"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <Overview state={state} draft={draft} now={now} run={run} corner={<CloseButton onClick={close} />} />
      <PageLinks run={run} />
    </div>
  );
}
