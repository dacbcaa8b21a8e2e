// CALL.
import type { PageApi } from '../../../shared/page-api.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { isToolGuard, modelContext, verifyTool } from '../guard/page-tools.ts';
import { refused } from '../guard/verify.ts';
import { reportScriptInput } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';

/** A form's tool may wait for a person to send it. */
const ANSWER_MS = 15_000;

export async function callTool(guard: number, input: string): ReturnType<PageApi['callTool']> {
  if (!isToolGuard(guard)) return refused('CALL takes the number of a tool row.');
  const verdict = await verifyTool(guard);
  if (verdict.kind !== 'tool') return verdict;
  beginStep();
  reportScriptInput();
  const answered = modelContext()
    ?.executeTool(verdict.tool, JSON.parse(input))
    .then((text) => text ?? '');
  const failed = (error: unknown): { failure: string } => ({
    failure: `it failed with ${quote(error instanceof Error ? error.message : String(error))}`,
  });
  const late = new Promise<{ failure: string }>((resolve) =>
    setTimeout(resolve, ANSWER_MS, { failure: `it has not answered within ${ANSWER_MS / 1000} s` }),
  );
  const answer = await Promise.race([answered?.catch(failed) ?? '', late]);
  return { kind: 'ready', label: oneLine(verdict.tool.name, 80), answer };
}
