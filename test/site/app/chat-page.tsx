import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Composer } from './composer';
import { Header } from './header';
import { read } from './requests';
import { Session } from './session';
import { hook, label, options } from './settings';
import { Transcript } from './transcript';

function Conversation({ session, draftKey }) {
  const scroller = useRef(null);
  const { name, project } = session.chat.value;
  if (session.state.value === 'missing') return <h1 class="greeting">{label.notFound}</h1>;
  return (
    <>
      <Header title={name} project={project} />
      <div class="scroller" data-autoscroll-container="true" ref={scroller}>
        <div class="column" data-testid={hook('chat-column')}>
          {session.state.value === 'ready' ? (
            <Transcript session={session} scroller={scroller} />
          ) : (
            <div class="transcript" />
          )}
          <Composer session={session} draftKey={draftKey} placeholder={label.reply} />
        </div>
      </div>
    </>
  );
}

export function ChatPage({ uuid }) {
  return <Conversation session={useMemo(() => Session.open(uuid), [])} draftKey={uuid} />;
}

/** A chat that does not exist until its first message is sent. An unknown Project is silently ignored. */
export function useNewSession(projectUuid?: string, temporary = false) {
  const session = useMemo(() => new Session(), []);
  useEffect(() => {
    const change = (fields) => (session.chat.value = { ...session.chat.value, ...fields });
    change({ is_temporary: temporary, project_uuid: projectUuid });
    if (projectUuid) void read(`projects/${projectUuid}`).then((project) => change({ project }));
  }, []);
  return session;
}

export function NewChatPage({ query }: { query: URLSearchParams }) {
  const incognito = query.has('incognito');
  const project = incognito || options.ignoreProjectParameter ? undefined : query.get('project');
  const session = useNewSession(project, incognito);
  if (incognito && session.state.value === 'ready') return <Conversation session={session} />;
  return (
    <>
      <Header project={session.chat.value.project} />
      <div class="scroller">
        <div class="column start">
          <h1 class="greeting">{incognito ? label.incognito : label.greeting}</h1>
          <Composer session={session} draftKey={incognito ? undefined : 'new'} placeholder={label.prompt} />
        </div>
      </div>
    </>
  );
}
