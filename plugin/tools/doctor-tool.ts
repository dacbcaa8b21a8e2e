import { z } from 'zod';
import { diagnose, type Problem, renderDiagnosis } from '../../host/browser/doctor/doctor.ts';
import { install, renderInstalled } from '../../host/browser/install/install.ts';
import { unlessAborted } from '../../host/browser/waiting.ts';
import { Meter } from '../../host/decide/models/meter.ts';
import { deciderFor, deciderKind } from '../../host/decide/models/models.ts';
import type { Settings } from '../../host/tools/settings.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Agent, Context, ToolDefinition } from '../adapter/dsh.ts';
import type { Conversation } from '../conversation.ts';
import type { Conversations } from '../conversations.ts';
import { modeInForce, wantedMode } from '../delegation/mode.ts';
import type { LiveSettings } from '../live-settings.ts';
import { ROW_ID } from '../names.ts';
import { conversationModel } from './chat-model.ts';
import { credential } from './credential.ts';
import { pluginTool } from './definition.ts';

const doctor = {
  name: 'browser_doctor',
  description: 'Check the way to the browser with a real request, and get a fix for each problem.',
  input: z.strictObject({
    install: z.boolean().optional().describe("First register the host with the user's own browser, for attach mode"),
  }),
};

/** The diagnosis of `tabhand doctor`, and what only DSH knows. */
export function doctorTool(ctx: Context, live: LiveSettings, conversations: Conversations): ToolDefinition {
  return pluginTool(doctor, async (input, agent, signal) => {
    const settings = live.current;
    const installed = input.install ? `${renderInstalled(await install())}\n\n` : '';
    const { lines, problems } = await unlessAborted(signal, diagnose(settings));
    lines.push(
      { label: 'Session', text: describeSession(agent && conversations.find(agent.id)) },
      { label: 'Jev', text: describeDecider(settings) },
      { label: 'Delegation', text: describeDelegation(ctx, settings) },
    );
    const faults = [conversations.refusal, live.fault, await deciderFault(ctx, agent, settings)];
    problems.push(...faults.filter((fault) => fault !== undefined).map(configProblem));
    return installed + renderDiagnosis({ lines, problems });
  });
}

function describeSession(conversation: Conversation | undefined): string {
  if (!conversation?.activity.open) return 'no page is open';
  return `${conversation.working ? 'working' : 'idle'}, at ${conversation.activity.table?.url ?? 'an open page'}`;
}

/** Says where a key comes from, and never what it is: people paste the key itself into `apiKeyEnv` too. */
function describeDecider({ jev }: Settings): string {
  if (!jev.enabled) return 'off';
  const kind = deciderKind(jev);
  if (kind === 'chat' && jev.source === 'session') {
    return "decider chat, on the conversation's model; DSH holds the key";
  }
  const section = kind === 'chat' ? 'textModel' : 'typesafe';
  const source = (['apiKey', 'apiKeyEnv'] as const).find((setting) => jev[section][setting]);
  return `decider ${kind}; ${source ? `key from jev.${section}.${source}` : 'no key'}`;
}

function describeDelegation(ctx: Context, settings: Settings): string {
  const mode = modeInForce(ctx, settings);
  const provider = `the provider "${settings.subagentProvider}"`;
  if (mode === wantedMode(settings)) return mode === 'direct' ? 'direct' : `${mode}, through ${provider}`;
  return `${mode}, since ${provider} ${mode === 'direct' ? 'is not loaded' : 'cannot continue a subagent'}`;
}

/** Sets the decider up as a goal would, without asking it anything. */
async function deciderFault(ctx: Context, agent: Agent | undefined, settings: Settings): Promise<string | undefined> {
  if (!settings.jev.enabled || !agent) return undefined;
  const sources = {
    jev: settings.jev,
    chatModel: conversationModel(ctx, agent, settings),
    resolveKey: async (name: string) => (await credential(ctx, name)) ?? process.env[name],
  };
  try {
    await deciderFor(sources, new Meter(settings.jev.timeoutMs));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function configProblem(cause: string): Problem {
  return { link: 'config', cause, fix: `Correct it under Settings, Browser, or in the row ${ROW_ID}.` };
}
