// Saves an address, or the file that a click on a target gives.
import { TabhandError } from '../../../shared/errors.ts';
import { SETTLE_MS } from '../../../shared/limits.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { PageEvent } from '../../../shared/outcome.ts';
import { addressOf } from '../../../shared/sites.ts';
import { type StepOutcome, succeeded } from '../../../shared/steps.ts';
import { requireSite } from '../consent/sites.ts';
import type { Session } from '../session/session.ts';
import { runList } from '../step/list.ts';
import { fetchFile } from './fetch-file.ts';

const isEnding = ({ kind }: PageEvent): boolean => kind === 'download' || kind === 'downloadUnfinished';

async function saveAddress(session: Session, url: string): Promise<void> {
  const { downloads } = session;
  requireSite(url, session.options);
  downloads.beginStep();
  if (!/^(blob|data):/.test(url)) return fetchFile(session, addressOf(url));
  if (url.startsWith('blob:')) {
    const frame = await (await session.currentTab()).frames.top();
    await frame.call('saveLink', url);
    await downloads.watchFor();
  } else await downloads.start(url);
  await downloads.finish();
}

export async function download(session: Session, { from, timeoutMs }: Params<'download'>): Promise<Result<'download'>> {
  const { turn } = session;
  // A file that ended before this call is not the one that it asks for.
  const earlier = session.takeEvents();
  const events: PageEvent[] = [];
  const steps: StepOutcome[] = [];
  const hasEnded = (): boolean => events.push(...session.takeEvents()) > 0 && events.some(isEnding);

  const ended = await turn
    .endsWithin(timeoutMs, async () => {
      if ('click' in from) {
        steps.push(...(await runList(session, from.click)).steps);
        if (steps.every(succeeded)) {
          await turn.until(() => hasEnded() || session.current?.dialog, turn.patience(SETTLE_MS));
        }
      } else {
        await saveAddress(session, from.url);
        if (!hasEnded()) {
          events.push({
            kind: 'downloadUnfinished',
            name: from.url,
            reason: 'the browser began no download. A blob: address must be of the current page',
          });
        }
      }
    })
    .finally(() => earlier.forEach((event) => session.announce(event)));

  // Of several, one may be an earlier call's. None is then taken for the one asked for, and each is reported.
  const files = events.filter((event) => event.kind === 'download');
  const file = files.length === 1 ? files[0] : undefined;
  for (const event of events) if (event !== file) session.announce(event);
  if (ended || files.length > 0) return { steps, events: session.takeEvents(), file };
  const cause = 'click' in from ? 'The element may have been clicked, but no' : 'No';
  throw new TabhandError(
    'timeout',
    `${cause} download ended within ${timeoutMs} ms. If one is under way, a later result gives its path.`,
  );
}
