// Asks a person about a site, in the client and in the popup at once. The first answer ends the other question.
import type { Caller } from './tool.ts';

async function answeredInPopup({ session }: Caller, site: string, signal: AbortSignal): Promise<void> {
  while (!(await session.call('awaitSite', { site }, signal)).answered);
}

/** Resolves to whether the site has been allowed or blocked by now. */
export async function askAbout(site: string, caller: Caller): Promise<boolean> {
  const { session, signal, askAboutSite } = caller;
  if (!askAboutSite) return false;
  const over = new AbortController();
  const either = AbortSignal.any([over.signal, ...(signal ? [signal] : [])]);
  const inClient = askAboutSite(site, either);
  const inPopup = answeredInPopup(caller, site, either).then(
    () => 'in the popup' as const,
    () => inClient,
  );
  const answer = await Promise.race([inClient, inPopup]).finally(() => over.abort());
  if (typeof answer === 'boolean') await session.call('answerSite', { site, allow: answer }, signal);
  return answer !== undefined;
}
