// What all native tools do alike.
import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import type { Outcome, PageEvent } from '../../../shared/outcome.ts';
import type { Step, StepOutcome } from '../../../shared/steps.ts';
import { stepLine } from '../render.ts';
import type { Tool, ToolContext, ToolResult } from '../tool.ts';
import { nativeResult } from './render.ts';
import { inNativeWords } from './wording.ts';

/** The toolset has no tool that opens a browser, so whichever is called first does. */
async function prepare({ call, settings }: ToolContext): Promise<number> {
  const params = { dialogs: { policy: settings.dialogPolicy, timeoutMs: settings.dialogTimeoutMs } };
  try {
    return (await call('prepare', params)).observation;
  } catch (error) {
    // `prepare` touches no page, so it may be sent again to a browser that has just gone.
    if (!isKind(error, 'no_session', 'lost_session')) throw error;
    await call('open', { url: 'about:blank', brief: true });
    return (await call('prepare', params)).observation;
  }
}

export interface NativeContext extends ToolContext {
  /** The request that runs this step as the next of the session's standing list. */
  requestFor(step: Step): Promise<Params<'act'>>;
}

type NativeTool<Input extends z.ZodObject> = Omit<Tool<Input>, 'run'> & {
  run(input: z.output<Input>, context: NativeContext): Promise<ToolResult>;
};

export function defineNativeTool<Input extends z.ZodObject>(tool: NativeTool<Input>): Tool<Input> {
  return {
    ...tool,
    async run(input, context) {
      // The browser starts with the first request, so that a call which is turned down before one starts nothing.
      let prepared: Promise<number> | undefined;
      const call: ToolContext['call'] = async (method, params) => {
        await (prepared ??= prepare(context));
        return context.call(method, params);
      };
      const requestFor: NativeContext['requestFor'] = async (step) => {
        const observation = await (prepared ??= prepare(context));
        return {
          observation,
          steps: [step],
          list: 'standing',
          brief: true,
          patienceMs: context.settings.actionTimeoutMs,
        };
      };
      try {
        // A cancelled pause ends at once, and the request after it reports the cancellation.
        const { settings, signal } = context;
        if (settings.slowMo > 0 && !tool.readOnly) await sleep(settings.slowMo, undefined, { signal }).catch(() => {});
        return await tool.run(input, { ...context, call, requestFor });
      } catch (error) {
        if (error instanceof TabhandError) error.message = inNativeWords(error.message);
        throw error;
      }
    },
  };
}

/** Steps and events that came without an outcome, with where the tab is now. */
export async function statusAfter(steps: StepOutcome[], events: PageEvent[], { call }: ToolContext): Promise<Outcome> {
  const status = await call('observe', { brief: true });
  return { ...status, steps, events: [...events, ...status.events], failed: false };
}

/** Runs one step on a uid. `action` is its name in the result. */
export async function perform(
  action: string,
  { uid, toUid, ...step }: Step & { uid?: string; toUid?: string },
  context: NativeContext,
): Promise<ToolResult> {
  const { call, requestFor } = context;
  const numberOf = async (uid?: string): Promise<number | undefined> =>
    uid === undefined ? undefined : (await call('inspect', { uid })).number;
  const request = await requestFor({ ...step, target: await numberOf(uid), to: await numberOf(toUid) });
  return resultOfSteps(action, () => call('act', request));
}

/** A request that is cut off may have delivered its input. */
export async function resultOfSteps(action: string, run: () => Promise<Outcome>): Promise<ToolResult> {
  try {
    return nativeResult({ ...(await run()), failed: false }, action);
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

/** The source of a function that calls `source`, or gives its value if it is only an expression. */
export function callOf(source: string): string {
  const given = source.trim().replace(/;+$/, '');
  return `async (...args) => ((given) => (typeof given === 'function' ? given(...args) : given))((${given}\n))`;
}
