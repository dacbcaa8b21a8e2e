import { TabhandError } from '../../../shared/errors.ts';
import { type Box, boxAround, cornersOf, pointIn } from '../../../shared/geometry.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { Table } from '../../../shared/table.ts';
import { oneLine } from '../../../shared/text.ts';
import { requireSite } from '../consent/sites.ts';
import { inspect } from '../native/uids.ts';
import { keepPicture } from '../session/last-picture.ts';
import type { Target } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { pointInTab } from '../step/pointer.ts';
import { bitmapOf, capture, type Picture, withNumbers } from '../tab/camera.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';
import { outcomeOfLooking } from '../table/observe.ts';
import { withMasks } from './masks.ts';

/** Laying a long page out on paper takes longer than any answer from it. */
const PRINT_MS = 20_000;

/** From a frame's pixels to those of the tab's viewport. */
async function liftedBox(frame: Frame, box: Box): Promise<Box> {
  let corners = cornersOf(box);
  for (let above = frame.parent; above; above = above.frame.parent) {
    corners = (await above.frame.call('lift', above.key, corners)).map(({ point }) => point);
  }
  return boxAround(corners);
}

/** The target's box in the tab's viewport, once it has been scrolled to. */
async function boxOf({ frame, guard }: Target): Promise<Box> {
  const located = await frame.call('locate', guard);
  if (located.kind !== 'ready') throw new TabhandError('refused', located.reason);
  await pointInTab(frame, pointIn(located.box), false);
  return liftedBox(frame, located.box);
}

async function marksOf({ rows }: Table, session: Session, tab: Tab): Promise<{ number: number; box: Box }[]> {
  const targets = rows.map(({ number }) => ({ number, ...session.requireTarget(number, tab) }));
  const marks = Array.from(new Set(targets.map(({ frame }) => frame)), async (frame) => {
    const own = targets.filter((target) => target.frame === frame);
    const boxes = await frame.call(
      'boxesOf',
      own.map(({ guard }) => guard),
    );
    const drawn = own.flatMap(({ number }, index) => (boxes[index] ? { number, box: boxes[index] } : []));
    return Promise.all(drawn.map(async ({ number, box }) => ({ number, box: await liftedBox(frame, box) })));
  });
  return (await Promise.all(marks)).flat();
}

/** The page may go elsewhere while it is drawn, so this comes before and after. */
async function allowedAddress(tab: Tab): Promise<string> {
  const { url } = await tab.address();
  requireSite(url, tab.scope.options);
  return oneLine(url, 300);
}

async function print(session: Session, tab: Tab, { secrets }: Params<'screenshot'>): Promise<Result<'screenshot'>> {
  if ((await (await tab.frames.top()).contentType()) === 'application/pdf') {
    throw new TabhandError('refused', 'this tab already shows a PDF. Save it with browser_download.');
  }
  const { data } = await withMasks(session, tab, { secrets, forPrint: true }, () =>
    tab.race(tab.debugger.send('Page.printToPDF', { printBackground: true, preferCSSPageSize: true }), PRINT_MS),
  );
  return { base64: data, url: await allowedAddress(tab) };
}

export async function screenshot(session: Session, params: Params<'screenshot'>): Promise<Result<'screenshot'>> {
  const { format, uid, secrets } = params;
  const tab = await session.currentTab();
  await allowedAddress(tab);
  tab.debugger.require();
  if (format === 'pdf') return print(session, tab, params);

  const number = uid === undefined ? params.target : (await inspect(session, { uid })).number;
  const box = number === undefined ? undefined : await boxOf(session.requireTarget(number, tab));
  const outcome = params.numbers ? await outcomeOfLooking(session, {}) : undefined;
  const marks = outcome && (await marksOf(outcome.table, session, tab));
  const framing = { ...params, format, box };
  const take = (): Promise<Picture> => withMasks(session, tab, { secrets }, () => capture(tab, framing));
  const picture = await take();
  const url = await allowedAddress(tab);
  keepPicture(session, tab, picture, take);

  const bitmap = await bitmapOf(picture);
  const size = { width: bitmap.width, height: bitmap.height, scale: picture.scale, cut: picture.cut };
  bitmap.close();
  return { base64: marks ? await withNumbers(picture, marks, framing) : picture.base64, url, size, ...outcome };
}
