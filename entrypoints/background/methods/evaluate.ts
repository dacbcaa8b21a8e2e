import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { Session } from '../session/session.ts';
import { runScript } from '../tab/script.ts';

export async function evaluate(
  session: Session,
  { expression, timeoutMs, args = [] }: Params<'evaluate'>,
): Promise<Result<'evaluate'>> {
  const { standing } = session;
  const tab = await session.currentTab();
  const targets = args.map((number) => session.requireTarget(number, tab));
  if (new Set(targets.map(({ frame }) => frame)).size > 1) {
    throw new TabhandError('bad_request', 'The uids in args are in different frames. Call the function once a frame.');
  }
  await standing.compare(tab);
  const result = await runScript(tab, expression, timeoutMs, targets);
  standing.noteStep(true);
  await standing.readAgain(tab);
  return result;
}
