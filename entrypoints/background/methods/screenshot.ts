import { TabhandError } from '../../../shared/errors.ts';
import { type Box, boxAround, cornersOf, pointIn } from '../../../shared/geometry.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { oneLine } from '../../../shared/text.ts';
import { objectionTo, requireSite } from '../consent/sites.ts';
import { inspect } from '../native/uids.ts';
import type { Target } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { pointInTab } from '../step/pointer.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';

/** Chrome cannot draw a taller picture in one piece. */
const MAX_PIXELS = 16_384;

/** A picture for a model is scaled down, and text stays legible only to about this factor. */
const MAX_SHRINK = 3;

/** The target's box in the tab's viewport, once it has been scrolled to. */
async function boxOf({ frame, guard }: Target): Promise<Box> {
  const located = await frame.call('locate', guard);
  if (located.kind !== 'ready') throw new TabhandError('refused', located.reason);
  await pointInTab(frame, pointIn(located.box), false);
  let corners = cornersOf(located.box);
  for (let above = frame.parent; above; above = above.frame.parent) {
    corners = (await above.frame.call('lift', above.key, corners)).map(({ point }) => point);
  }
  return boxAround(corners);
}

/** Blanks the frames of sites that the session may not use. Returns the frames that now hold a mask. */
async function maskForbiddenFrames(tab: Tab): Promise<Frame[]> {
  const all = (await chrome.webNavigation.getAllFrames({ tabId: tab.id })) ?? [];
  const top = all.some(({ url }) => objectionTo(url, tab.scope.options)) && (await tab.frames.readableTop());
  if (!top) return [];
  const masked = [top];
  for (const parent of masked) {
    await parent.call('tokensOf', [], await tab.frames.introduceChildren(parent));
    const children = all
      .filter(({ parentDocumentId }) => parentDocumentId === parent.documentId)
      .map(({ documentId }) => documentId);
    const allowed = tab.frames
      .tokens()
      .filter(([, frame]) => children.includes(frame.documentId) && !objectionTo(frame.url, tab.scope.options));
    await parent.call(
      'maskFrames',
      allowed.map(([token]) => token),
    );
    masked.push(...allowed.map(([, frame]) => frame));
  }
  return masked;
}

async function capture(
  tab: Tab,
  box: Box | undefined,
  { fullPage, format, quality = 80, maxSide = Infinity }: Params<'screenshot'>,
): Promise<{ base64: string; cut: boolean }> {
  const {
    cssVisualViewport: view,
    visualViewport,
    cssContentSize,
  } = await tab.race(tab.debugger.send('Page.getLayoutMetrics'));
  const pixelRatio = visualViewport.clientWidth / view.clientWidth;
  const viewport = { x: view.pageX, y: view.pageY, width: view.clientWidth, height: view.clientHeight };
  const area = box
    ? { x: view.pageX + box.left, y: view.pageY + box.top, width: box.right - box.left, height: box.bottom - box.top }
    : fullPage
      ? cssContentSize
      : viewport;

  const longest = Math.min(MAX_PIXELS / pixelRatio, maxSide * MAX_SHRINK);
  const [width, height] = [Math.min(area.width, longest), Math.min(area.height, longest)];
  const scale = Math.min(1, (maxSide - 1) / (Math.max(width, height) * pixelRatio));
  // The clip is in pixels before the page's zoom.
  const zoom = view.zoom ?? 1;
  const clip =
    area === viewport && scale === 1
      ? undefined
      : { x: area.x * zoom, y: area.y * zoom, width: width * zoom, height: height * zoom, scale };
  const captureBeyondViewport =
    area.y < viewport.y || area.y + height > viewport.y + viewport.height + 1 || width > viewport.width + 1;
  const params = { format, quality: format === 'jpeg' ? quality : undefined, clip, captureBeyondViewport };
  const { data } = await tab.debugger.whileDrawing(() => tab.race(tab.debugger.send('Page.captureScreenshot', params)));
  return { base64: data, cut: width < area.width || height < area.height };
}

export async function screenshot(session: Session, params: Params<'screenshot'>): Promise<Result<'screenshot'>> {
  const tab = await session.currentTab();
  requireSite((await tab.address()).url, session.options);
  tab.debugger.require();
  const number = params.uid === undefined ? params.target : (await inspect(session, { uid: params.uid })).number;
  const box = number === undefined ? undefined : await boxOf(session.requireTarget(number, tab));
  const masked = await maskForbiddenFrames(tab);
  const picture = await capture(tab, box, params).finally(() =>
    masked.forEach((frame) => frame.tell('maskFrames', null)),
  );
  // The page may have gone elsewhere meanwhile.
  const { url } = await tab.address();
  requireSite(url, session.options);

  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/${params.format};base64,${picture.base64}`)).blob(),
  );
  const { width, height } = bitmap;
  bitmap.close();
  return { ...picture, width, height, url: oneLine(url, 300) };
}
