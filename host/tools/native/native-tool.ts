// What all native tools do alike.
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import type { Step } from '../../../shared/steps.ts';
import { stepLine } from '../render.ts';
import type { Tool, ToolContext, ToolResult } from '../tool.ts';
import { nativeResult } from './render.ts';
import { inNativeWords } from './wording.ts';

/** The toolset has no tool that opens a browser, so whichever is called first does. */
async function prepare({ call, settings }: ToolContext): Promise<void> {
  const params = { dialogs: { policy: settings.dialogPolicy, timeoutMs: settings.dialogTimeoutMs } };
  try {
    await call('prepare', params);
  } catch (error) {
    // `prepare` touches no page, so it may be sent again to a browser that has just gone.
    if (!isKind(error, 'no_session', 'lost_session')) throw error;
    await call('open', { url: 'about:blank' });
    await call('prepare', params);
  }
}

export function defineNativeTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return {
    ...tool,
    async run(input, context) {
      // The browser starts with the first request, so that a call which is turned down before one starts nothing.
      let prepared: Promise<void> | undefined;
      const call: ToolContext['call'] = async (method, params) => {
        await (prepared ??= prepare(context));
        return context.call(method, params);
      };
      try {
        // A cancelled pause ends at once, and the request after it reports the cancellation.
        const { settings, signal } = context;
        if (settings.slowMo > 0 && !tool.readOnly) await sleep(settings.slowMo, undefined, { signal }).catch(() => {});
        return await tool.run(input, { ...context, call });
      } catch (error) {
        if (error instanceof TabhandError) error.message = inNativeWords(error.message);
        throw error;
      }
    },
  };
}

/** Runs one step. `action` is its name in the result. */
export async function perform(
  action: string,
  { uid, toUid, ...step }: Step & { uid?: string; toUid?: string },
  { call, settings }: ToolContext,
): Promise<ToolResult> {
  try {
    const outcome = await call('perform', { steps: [step], uid, toUid, patienceMs: settings.actionTimeoutMs });
    return nativeResult(outcome, action);
  } catch (error) {
    if (!isKind(error, 'lost_session', 'timeout')) throw error;
    const reason = `${inNativeWords(error.message)} Take a snapshot before you repeat the step.`;
    return { ok: false, text: stepLine({ kind: 'unknown', reason }) };
  }
}

export function requireEval({ settings }: ToolContext): void {
  if (settings.allowEval) return;
  throw new TabhandError('refused', 'functions do not run unless the user turns on allowEval (--allow-eval).');
}
