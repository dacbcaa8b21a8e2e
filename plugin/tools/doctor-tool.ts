import * as z from 'zod';
import { diagnose, type Problem, renderDiagnosis } from '../../host/browser/doctor/doctor.ts';
import { install, renderInstalled } from '../../host/browser/install/install.ts';
import { unlessAborted } from '../../host/browser/waiting.ts';
import { Meter } from '../../host/decide/models/meter.ts';
import { deciderFor, deciderKind } from '../../host/decide/models/models.ts';
import type { Settings } from '../../host/tools/settings.ts';
import { messageOf } from '../../shared/errors.ts';
import { credential } from '../adapter/credentials.ts';
import type { Agent, Context, ToolDefinition } from '../adapter/dsh.ts';
import { skippedRow } from '../adapter/skipped-row.ts';
import { missingCalls } from '../adapter/subagents.ts';
import { writableRootsOf } from '../adapter/workspace.ts';
import type { Conversation } from '../conversation.ts';
import type { Conversations } from '../conversations.ts';
import { modeInForce, wantedMode } from '../delegation/mode.ts';
import type { LiveSettings } from '../live-settings.ts';
import { ROW_ID } from '../names.ts';
import { withSavedKey } from '../saved-key.ts';
import { conversationModel } from './chat-model.ts';
import { pluginTool } from './definition.ts';

export const doctorInput = z.strictObject({
  install: z.boolean().optional().describe("First register the host with the user's own browser, for attach mode"),
});

const doctor = {
  name: 'browser_doctor',
  description: 'Check the way to the browser with a real request, and get a fix for each problem.',
  input: doctorInput,
};

const INSTALL_REASON = {
  en: "Register Tabhand with your browsers. This writes to their folders and to Tabhand's, outside the workspace.",
  zh: '在你的浏览器中注册 Tabhand。这会写入工作区之外的浏览器目录和 Tabhand 目录。',
};

/** The diagnosis of `tabhand doctor`, and what only DSH knows. */
export function doctorTool(ctx: Context, live: LiveSettings, conversations: Conversations): ToolDefinition {
  return pluginTool(doctor, async (input, agent, signal) => {
    const settings = await withSavedKey(ctx, live.current);
    const mode = modeInForce(ctx, settings);
    const installed = input.install ? `${await installIfAllowed(ctx, settings, agent, signal)}\n\n` : '';
    const { lines, problems } = await unlessAborted(signal, diagnose(settings));
    lines.push(
      { label: 'Session', text: describeSession(agent && conversations.find(agent.id)) },
      { label: 'Jev', text: describeDecider(settings) },
      { label: 'Delegation', text: describeDelegation(ctx, settings) },
    );
    const faults = [
      conversations.refusal,
      live.fault,
      skippedRow(ctx),
      mode === 'direct' ? undefined : missingCalls(ctx, mode),
      await deciderFault(ctx, agent, settings),
    ];
    problems.push(...faults.filter((fault) => fault !== undefined).map(configProblem));
    return installed + renderDiagnosis({ lines, problems });
  });
}

/** Installing writes outside any workspace, so under DSH's sandbox it needs the user's word. */
async function installIfAllowed(
  ctx: Context,
  { storeExtensionIds }: Settings,
  agent: Agent | undefined,
  signal: AbortSignal,
): Promise<string> {
  if (agent && writableRootsOf(ctx, agent)) {
    const request = { agent, toolName: doctor.name, reason: INSTALL_REASON.en, displayReason: INSTALL_REASON, signal };
    if ((await ctx.get('approval')?.request(request)) !== 'allowed-once') {
      const fix = 'The user can run: dsh plugin --profile web exec tabhand install';
      return `Refused: installing writes outside the workspace, and the user has not approved that. ${fix}`;
    }
  }
  return renderInstalled(await install({ storeExtensionIds }));
}

function describeSession(conversation: Conversation | undefined): string {
  if (!conversation?.activity.open) return 'no page is open';
  return `${conversation.working ? 'working' : 'idle'}, at ${conversation.activity.page?.url ?? 'an open page'}`;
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
