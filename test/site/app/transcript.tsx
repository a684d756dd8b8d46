import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AssistantMessage, UserMessage } from './message';
import { hook, label } from './settings';

const ESTIMATED_ROW_HEIGHT = 180;
const OVERSCAN = 400;
const ALWAYS_MOUNTED_TAIL = 3;
const NEAR_EDGE = 40;

function Row({ session, message, index, count }) {
  const fromTail = count - 1 - index;
  const streaming = fromTail === 0 && session.streaming.value;
  const Message = message.sender === 'human' ? UserMessage : AssistantMessage;
  return (
    <div
      data-rs-index={index}
      data-index={index}
      data-testid={hook('transcript-row')}
      data-last-message={fromTail === 0 ? 'true' : undefined}
      data-perf-row={message.sender}
      data-perf-row-from-tail={fromTail}
      data-perf-row-streaming={String(streaming)}
    >
      <div
        role="article"
        tabIndex={fromTail === 0 ? 0 : -1}
        aria-setsize={count}
        aria-posinset={index + 1}
        aria-label={`${label.message} ${index + 1} ${label.of} ${count}`}
      >
        <Message session={session} message={message} streaming={streaming} revision={session.chat.value} />
      </div>
    </div>
  );
}

/** Mounts the rows near the viewport and the last few; spacers stand in for the others. */
export function Transcript({ session, scroller }) {
  const messages = session.branch.value.slice(session.firstLoaded.value);
  const heights = useRef(new Map<string, number>()).current;
  const heightOf = (message) => heights.get(message.uuid) ?? ESTIMATED_ROW_HEIGHT;
  const sum = (some) => some.reduce((total, message) => total + heightOf(message), 0);
  const sizer = useRef(null);
  const firstShown = useRef(undefined);
  /** Null while the view follows the end of the chat. */
  const scrollTop = useSignal(null);
  const measurements = useSignal(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    const onScroll = () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_EDGE;
      const followsGrowth = scrollTop.value === null && element.scrollTop >= lastTop;
      scrollTop.value = atEnd || followsGrowth ? null : element.scrollTop;
      lastTop = element.scrollTop;
      if (element.scrollTop < NEAR_EDGE && session.firstLoaded.value > 0) void session.loadEarlier();
    };
    let lastTop = 0;
    element.addEventListener('scroll', onScroll);
    return () => element.removeEventListener('scroll', onScroll);
  }, []);

  useLayoutEffect(() => {
    let changed = false;
    for (const row of sizer.current.querySelectorAll('[data-rs-index]')) {
      const { uuid } = messages[row.dataset.index];
      changed ||= heights.get(uuid) !== row.offsetHeight;
      heights.set(uuid, row.offsetHeight);
    }
    const prepended = messages.findIndex((message) => message.uuid === firstShown.current);
    firstShown.current = messages[0]?.uuid;
    if (scrollTop.value === null) scroller.current.scrollTop = scroller.current.scrollHeight;
    else if (prepended > 0) scroller.current.scrollTop = scrollTop.value + sum(messages.slice(0, prepended));
    if (changed) measurements.value++;
  });

  const top = scrollTop.value ?? sum(messages) - innerHeight;
  const children = [];
  let [offset, gap] = [0, 0];
  messages.forEach((message, index) => {
    const height = heightOf(message);
    const near = offset + height > top - OVERSCAN && offset < top + innerHeight + OVERSCAN;
    offset += height;
    if (!near && index < messages.length - ALWAYS_MOUNTED_TAIL) return void (gap += height);
    if (gap || !children.length) {
      const key = children.length ? 'middle' : 'top';
      children.push(
        <div
          key={key}
          class="spacer"
          aria-hidden="true"
          data-testid={hook('transcript-spacer')}
          style={{ height: `${gap}px` }}
        />,
      );
    }
    gap = 0;
    children.push(<Row key={message.uuid} session={session} message={message} index={index} count={messages.length} />);
  });

  return (
    <div class="transcript" data-testid={hook('transcript-list')}>
      <div role="feed" data-perf-region="transcript" aria-label={label.messages}>
        <div ref={sizer} data-testid={hook('transcript-sizer')} data-sizer-pass={measurements.value}>
          {children}
        </div>
      </div>
    </div>
  );
}
