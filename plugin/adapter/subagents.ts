// Starting, finding and reaching the browser subagent, by whichever calls this DSH has.
import { randomUUID } from 'node:crypto';
import type { Agent, Context, Run, Subagents } from './dsh.ts';

const LABEL = 'browser-task';

/** A persistent child is known by its id, since the ways to read a label from its log differ between releases. */
const ID_PREFIX = 'tabhand-';

/** The browser tools, and each release's tool for writing to the parent. */
const CHILD_TOOL = /^(browser_\w+|report|send_message)$/;

export interface ChildRequest {
  provider: string;
  parent: Agent;
  text: string;
  /** 0 leaves the limit to the provider. */
  maxDepth: number;
  signal: AbortSignal;
}

type Spec = { request: object; [field: string]: unknown };

export function newChildId(): string {
  return ID_PREFIX + randomUUID();
}

export function isPersistentChild(agent: Agent): boolean {
  return agent.id.startsWith(ID_PREFIX) && agent.session.header.origin === 'subagent';
}

/** The most that this DSH can do with a provider. */
export function supportedMode(subagents: Subagents | undefined, name: string): 'persistent' | 'one-shot' | 'direct' {
  const provider = subagents?.getProvider(name);
  if (!subagents || !provider) return 'direct';
  const starts = subagents.startActivation ?? subagents.startContinuable;
  const reaches = subagents.sendMessage ?? subagents.followup;
  if (provider.prepareContinuable && starts && reaches) return 'persistent';
  return (subagents.startActivation ?? subagents.start) ? 'one-shot' : 'direct';
}

/** The conversation's latest persistent child, if DSH has stored one. */
export async function findChild(subagents: Subagents, parent: Agent, signal: AbortSignal): Promise<string | undefined> {
  const children = await subagents.listChildren(parent.id, signal);
  return children.findLast(({ id, label }) => id.startsWith(ID_PREFIX) && label === LABEL)?.id;
}

export async function startPersistent(subagents: Subagents, childId: string, child: ChildRequest): Promise<void> {
  const spec = { ...specOf(subagents, child), childId };
  if (!subagents.startActivation) return void (await subagents.startContinuable?.(spec));
  ignoreResult(await subagents.startActivation({ ...spec, delivery: 'parent' }));
}

export async function startOneShot(subagents: Subagents, child: ChildRequest): Promise<Run> {
  const spec = specOf(subagents, child);
  const run = await (subagents.startActivation
    ? subagents.startActivation({ ...spec, delivery: 'caller' })
    : subagents.start!(child.provider, { ...spec.request, label: LABEL, signal: child.signal }));
  ignoreResult(run);
  return run;
}

/** The ending also arrives as an event, which is where it is read. An unhandled rejection would end DSH. */
function ignoreResult(run: Run): void {
  run.result.catch(() => undefined);
}

/** Reaches the child whether it is busy, idle or only on disk. */
export async function sendTask(subagents: Subagents, childId: string, child: ChildRequest): Promise<void> {
  const { parent, text, signal } = child;
  const content = [{ type: 'text', text }];
  if (subagents.sendMessage) return void (await subagents.sendMessage(parent, childId, content, { signal }));
  const source = { kind: 'coordinator', form: 'relay', senderSessionId: parent.id };
  await subagents.followup?.(parent, childId, content, { signal, source });
}

/** The child's stored session is gone or damaged, as opposed to a refusal that a new child would meet too. */
export function isLostChild(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === 'NOT_RESUMABLE';
}

/** Hides every inherited tool from a child, but for the one with which later releases let it write to its parent. */
export function confine(subagents: Subagents, child: Agent): void {
  const { tools, systemPrompt } = child.ctx;
  tools.restrict({ allow: isPersistentChild(child) ? messagingTools(subagents, child) : [] });
  // The filter spares what other plugins put in each agent's own scope, which may be a way to start another agent.
  tools.guard(({ name }) =>
    CHILD_TOOL.test(name) ? undefined : 'The browser subagent may use only its browser tools.',
  );
  // In code mode a child would reach its tools through a JavaScript runtime, which can also reach files.
  tools.presentAs?.('native');
  systemPrompt.suppressRuntimeContext?.();
}

/** Left alone, a child keeps the model that its parent was created with, whatever the user has picked since. */
export function followModel(child: Agent, parent: Agent): void {
  // Where an agent has a selection of its own, a request's route may no longer be changed.
  if (child.model?.select) {
    const selection = parent.model?.current();
    if (selection) child.model.select(selection);
    return;
  }
  child.ctx.on('agent/request', async (_step, next) => {
    const own = await next();
    const route = parent.session.requestHeader()?.config;
    if (!route) return own;
    const { reasoningEffort: _ownEffort, ...rest } = own;
    const { provider, model, reasoningEffort } = route;
    return { ...rest, provider, model, ...(reasoningEffort && { reasoningEffort }) };
  });
}

/** The headless profile exits as soon as its agent idles, and a subagent that idles has ended its own task. */
export function endsWhenIdle(ctx: Context, agent: Agent): boolean {
  return ctx.get('headlessStartup') !== undefined || agent.session.header.origin === 'subagent';
}

/** The agent itself, or for a subagent the highest live one above it. */
export function topAgentOf(ctx: Context, agent: Agent): Agent {
  const { origin, parentSession } = agent.session.header;
  const parent = origin === 'subagent' && parentSession ? ctx.agents.get(parentSession) : undefined;
  return parent ? topAgentOf(ctx, parent) : agent;
}

/** Some releases read the request's fields from `request`, and some from the spec itself. */
function specOf(subagents: Subagents, { provider, parent, text, maxDepth, signal }: ChildRequest): Spec {
  const filters = subagents.getProvider(provider)?.capabilities.toolFilter;
  const request = {
    prompt: [{ type: 'text', text }],
    parent,
    ...(maxDepth > 0 && { maxDepth }),
    // DSH stores the filter with the child, so it holds even if the child is resumed without this plugin.
    ...(filters && { toolFilter: { allow: messagingTools(subagents, parent) } }),
  };
  return { ...request, request, provider, label: LABEL, signal };
}

function messagingTools(subagents: Subagents, agent: Agent): string[] {
  return subagents.sendMessage && agent.ctx.tools.get('send_message', agent) ? ['send_message'] : [];
}
