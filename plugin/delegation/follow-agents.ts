import { messageOf } from '../../shared/errors.ts';
import { confine, followModel } from '../adapter/child.ts';
import type { Agent, Context, Dispose } from '../adapter/dsh.ts';
import { textOf } from '../adapter/messages.ts';
import type { Conversation } from '../conversation.ts';
import type { Conversations } from '../conversations.ts';
import { claimAsChild, type Subagent } from './subagent.ts';

/** Equips each browser subagent as DSH creates it, and feeds DSH's events to the conversation they concern. */
export function followAgents(
  ctx: Context,
  conversations: Conversations,
  equip: (child: Agent, conversation: Conversation) => Dispose,
): void {
  const children = new Map<string, { subagent: Subagent; unequip: Dispose }>();
  /** A run's end is announced after its agent has gone. */
  const runs = new Map<string, Subagent>();

  // All of this is synchronous: the child's first model call follows at once, and a throw rolls the child back.
  ctx.on('agent/created', ({ agent }) => {
    if (!claimAsChild(agent)) return;
    const conversation = conversations.of(ctx.agents.get(agent.session.header.parentSession ?? ''));
    confine(agent);
    followModel(agent, conversation.agent);
    children.set(agent.id, { subagent: conversation.subagent, unequip: equip(agent, conversation) });
    conversation.subagent.childCreated(agent);
  });

  ctx.on('agent/disposed', ({ agent }) => {
    const child = children.get(agent.id);
    children.delete(agent.id);
    child?.subagent.childDisposed(agent);
    child?.unequip();
  });

  ctx.on('subagent/start', ({ id, runId }) => {
    const subagent = children.get(id)?.subagent;
    if (!subagent) return;
    runs.set(runId, subagent);
    subagent.runStarted(runId);
  });

  ctx.on('subagent/end', ({ runId, stopReason, lastAssistantMessage }) => {
    runs.get(runId)?.runEnded(runId, { stopReason, closing: textOf(lastAssistantMessage) });
    runs.delete(runId);
  });

  ctx.on('agent/error', ({ agent, error }) => children.get(agent.id)?.subagent.childFailed(agent, messageOf(error)));

  ctx.on('agent/status', ({ agent }) => {
    children.get(agent.id)?.subagent.childStatusChanged(agent);
    conversations.find(agent.id)?.subagent.progress.flush();
  });

  ctx.on('agent/inbox/inserted', ({ agent, message }) =>
    conversations.find(agent.id)?.subagent.parentReceived(message),
  );
}
