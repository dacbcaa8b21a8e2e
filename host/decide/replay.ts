// Runs a flow's steps one by one, each on the page as it then stands.
import { setTimeout as sleep } from 'node:timers/promises';
import { TabhandError } from '../../shared/errors.ts';
import { WAIT_LIMIT_MS } from '../../shared/limits.ts';
import type { UploadFile } from '../../shared/steps.ts';
import type { FlowStep } from './flow.ts';
import { hasName, resolveOnPage } from './named-step.ts';
import { type Ending, faultOf, type RunLog } from './run-log.ts';

/** No event says that a certain row has come, so the page is read again, soon at first and then less often. */
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;

export type ReplayStep = FlowStep & { files?: UploadFile[] };

export async function replaySteps(steps: ReplayStep[], log: RunLog, signal?: AbortSignal): Promise<Ending> {
  if (log.latest.failed) return { status: 'blocked', reason: 'the page could not be loaded.' };
  for (const [index, step] of steps.entries()) {
    const fault = await replayStep(step, log, signal).catch((error: unknown) => {
      if (error instanceof TabhandError) return error.message;
      throw error;
    });
    if (fault) return { status: 'blocked', reason: `step ${index + 1} of ${steps.length}: ${fault}` };
  }
  return { status: 'done', reason: '' };
}

/** Returns why the step did not run, if it did not. */
async function replayStep(step: ReplayStep, log: RunLog, signal?: AbortSignal): Promise<string | undefined> {
  const deadline = Date.now() + WAIT_LIMIT_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    if (signal?.aborted) return 'It was cancelled.';
    const attempt = await tryStep(step, log);
    if (!attempt?.mayPass) return attempt?.fault;
    if (Date.now() > deadline) return `${attempt.fault} It was awaited for ${WAIT_LIMIT_MS / 1000} s.`;
    await sleep(pause);
    await log.call('observe', {});
  }
}

async function tryStep(step: ReplayStep, log: RunLog): Promise<{ fault: string; mayPass: boolean } | undefined> {
  const { table } = log.latest;
  const { operation, files } = step;
  if (table.dialog && !operation.endsWith('_DIALOG')) return { fault: 'a dialog is in the way.', mayPass: false };
  if (!table.dialog && operation.endsWith('_DIALOG')) return { fault: 'no dialog is open.', mayPass: true };
  // A scroll only served to reach a row, and today's page may be shorter.
  if (operation.startsWith('SCROLL_') && !hasName(step) && !table.withoutTarget.includes(operation)) return undefined;

  const { resolution, outcome } = await resolveOnPage(step, log.latest, log.call);
  if (resolution.kind === 'unneeded') return undefined;
  if (resolution.kind !== 'step') return { fault: resolution.reason, mayPass: resolution.kind === 'missing' };

  const [result] = (await log.act([{ ...resolution.step, files }], outcome.table, true)).steps;
  const fault = result ? faultOf(result) : 'not executed.';
  // A stale step delivered no input, so it is safe to look for its target again. A WAIT has had its time.
  return fault ? { fault, mayPass: result?.kind === 'stale' && operation !== 'WAIT' } : undefined;
}
