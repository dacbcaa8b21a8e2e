// Starting, finding and reaching the browser subagent, by whichever calls this DSH has.
import { randomUUID } from 'node:crypto';
import { TabhandError } from '../../shared/errors.ts';
import type { Agent, Context, Run, Subagents } from './dsh.ts';

const LABEL = 'browser-task';

/** A child is known by its id, since the ways to read a label from its log differ between releases. */
const ID_PREFIX = { persistent: 'tabhand-', 'one-shot': 'once-tabhand-' };
type ChildKind = keyof typeof ID_PREFIX;

/** The shipped preset whose agents call tools directly, and whose long histories are compacted. */
const NATIVE_PRESET = 'standard';

const SUPPORTED_RELEASES = '0.1.0-rc.8 to 0.2.3';

export interface ChildRequest {
  provider: string;
  parent: Agent;
  text: string;
  /** 0 leaves the limit to the provider. */
  maxDepth: number;
  signal: AbortSignal;
}

export function isChild(agent: Agent, kind: ChildKind): boolean {
  return agent.id.startsWith(ID_PREFIX[kind]) && agent.session.header.origin === 'subagent';
}

/** The most that a provider can do. Where DSH cannot say, `missingCalls` stops the first task and names the cause. */
export function supportedMode(ctx: Context, name: string): ChildKind | 'direct' {
  const subagents = ctx.get('subagents');
  if (subagents && !subagents.getProvider) return 'persistent';
  const provider = subagents?.getProvider?.(name);
  if (!provider) return 'direct';
  return provider.prepareContinuable ? 'persistent' : 'one-shot';
}

/** Why this DSH cannot run such a child, if it cannot. */
export function missingCalls(ctx: Context, kind: ChildKind): string | undefined {
  const needs: [service: 'subagents' | 'tools', ...anyOf: string[]][] = [
    ['subagents', 'getProvider'],
    ['subagents', 'startActivation', kind === 'persistent' ? 'startContinuable' : 'start'],
    ['tools', 'restrict'],
    ['tools', 'guard'],
  ];
  if (kind === 'persistent') needs.push(['subagents', 'sendMessage', 'followup'], ['subagents', 'listDescendants']);
  const missing = needs
    .filter(([service, ...anyOf]) => !anyOf.some((call) => Reflect.get(ctx.get(service) ?? {}, call)))
    .map(([service, call]) => `${service}.${call}`);
  if (missing.length === 0) return undefined;
  const fix = `Tabhand works with DSH ${SUPPORTED_RELEASES}. Use one of those, upgrade Tabhand, or set delegate to false.`;
  return `This DSH has no ${missing.join(' or ')}, which the browser subagent needs. ${fix}`;
}

/** The service, once it is known to have every call that such a child needs. */
export function subagentsFor(ctx: Context, kind: ChildKind): Subagents {
  const fault = missingCalls(ctx, kind);
  if (fault) throw new TabhandError('bad_request', fault);
  return ctx.get('subagents')!;
}

/** The conversation's latest persistent child, if DSH has stored one. */
export async function findChild(subagents: Subagents, parent: Agent, signal: AbortSignal): Promise<string | undefined> {
  const descendants = await subagents.listDescendants!(parent.id, signal);
  const children = descendants.filter(({ kind, depth }) => kind === 'child' && depth === 1);
  return children.findLast(({ id, label }) => id.startsWith(ID_PREFIX.persistent) && label === LABEL)?.id;
}

/** Resolves to the new child's id. */
export async function startPersistent(subagents: Subagents, child: ChildRequest): Promise<string> {
  const spec = await specOf(subagents, child, 'persistent');
  if (subagents.startActivation) ignoreResult(await subagents.startActivation({ ...spec, delivery: 'parent' }));
  else await subagents.startContinuable!(spec);
  return spec.childId;
}

export async function startOneShot(subagents: Subagents, child: ChildRequest): Promise<Run> {
  const spec = await specOf(subagents, child, 'one-shot');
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
  await subagents.followup!(parent, childId, content, { signal, source });
}

/** The child's stored session is gone or damaged, as opposed to a refusal that a new child would meet too. */
export function isLostChild(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === 'NOT_RESUMABLE';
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
async function specOf(
  subagents: Subagents,
  { provider, parent, text, maxDepth, signal }: ChildRequest,
  kind: ChildKind,
): Promise<{ childId: string; request: object; [field: string]: unknown }> {
  const capabilities = subagents.getProvider!(provider)?.capabilities ?? {};
  const request = {
    prompt: [{ type: 'text', text }],
    parent,
    ...(maxDepth > 0 && { maxDepth }),
    // DSH stores the filter with the child, so it holds even if the child is resumed without this plugin.
    ...(capabilities.toolFilter && { toolFilter: { allow: [] } }),
    ...(capabilities.agentPreset && (await needsNativePreset(parent)) && { agentPreset: NATIVE_PRESET }),
  };
  const id = randomUUID();
  // The name is what the model sees, and it stays taken for the parent's life.
  const name = `browser-${id.slice(-8)}`;
  return { ...request, request, provider, label: LABEL, signal, childId: ID_PREFIX[kind] + id, name };
}

/** Without `presentAs`, only another preset takes a child out of its parent's code mode. */
async function needsNativePreset({ ctx }: Agent): Promise<boolean> {
  if (ctx.tools.presentAs) return false;
  const presets = (await ctx.get('agentPresets')?.list()) ?? [];
  return presets.some(({ id, broken }) => id === NATIVE_PRESET && !broken);
}
