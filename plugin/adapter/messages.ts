import { randomUUID } from 'node:crypto';
import { PACKAGE_NAME } from '../names.ts';
import type { Agent, Block, Message } from './dsh.ts';

/**
 * From this version of the session log, a plugin's message must have a kind of its own. Before it, such a kind is
 * accepted, but a later DSH then refuses to open the whole conversation.
 */
const OWN_KINDS_FROM_LOG_VERSION = 4;

/** A message from the plugin to an agent. The chat shows it folded, under `summary`. */
export function noticeFor(agent: Agent, summary: string, text: string): Message {
  const sender =
    agent.session.header.version >= OWN_KINDS_FROM_LOG_VERSION
      ? { kind: `plugin:${PACKAGE_NAME}` }
      : { kind: 'plugin', plugin: PACKAGE_NAME };
  return {
    id: randomUUID(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...sender, form: 'notice', summary },
  };
}

export function textOf(blocks: readonly Block[] = []): string {
  const texts = blocks.filter((block) => block.type === 'text').map((block) => block.text);
  return texts.join('\n').trim();
}
