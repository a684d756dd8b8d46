import type { Conversation, Feature, Message } from '@/lib/core/conversation';
import { isBlock } from './schema';

/** Each feature's setting, and the tools whose calls show that it was used. */
const FEATURES: [Feature, setting: string, tools: RegExp][] = [
  ['web-search', 'enabled_web_search', /^web_?(search|fetch)/i],
  ['artifacts', 'preview_feature_uses_artifacts', /^artifact$/],
  ['code-execution', 'enabled_monkeys_in_a_barrel', /^(bash|repl|view|read|present_files|prepare_session|artifact$)/i],
  ['memory', 'enabled_saffron', /memory/i],
  ['chat-search', 'enabled_saffron_search', /conversation_search|recent_chats/],
  ['drive', 'enabled_bananagrams', /drive/i],
  ['mail', 'enabled_sourdough', /mail/i],
  ['calendar', 'enabled_foccacia', /cal(endar)?(_|\b)/i],
];

const lastSegment = (toolName: string): string => toolName.split(/:|__/).at(-1) ?? toolName;

export function readFeatures(settings: Record<string, unknown>, messages: Message[]): Conversation['features'] {
  const called = new Set<string>();
  for (const { parts } of messages) {
    for (const part of parts) {
      if (part.kind === 'tool-call') called.add(part.name);
      if (part.kind === 'artifact') called.add('artifact');
    }
  }
  const names = [...called];
  const features = FEATURES.filter(([, setting]) => settings[setting] === true).map(([feature, , tools]) => ({
    feature,
    used: names.some((name) => tools.test(name)),
  }));

  const switches = isBlock(settings.enabled_mcp_tools) ? Object.entries(settings.enabled_mcp_tools) : [];
  const connectorTools = new Set(switches.flatMap(([name, on]) => (on === true ? [lastSegment(name)] : [])));
  // How the site names a connector's calls is unconfirmed, so any tool that is not its own counts as one.
  const isForeign = (name: string): boolean => !FEATURES.some(([, , tools]) => tools.test(name));
  const used = names.some((name) => connectorTools.has(lastSegment(name)) || isForeign(name));
  return connectorTools.size > 0 ? [...features, { feature: 'connectors', used }] : features;
}
