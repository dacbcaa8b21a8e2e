// The latest picture of a session's tab. A drawing has no meaning that could be guarded, so a step at a point is
// guarded by the pixels around that point.
import type { Point } from '../../../shared/geometry.ts';
import { bitmapOf, type Picture, viewportOf } from '../tab/camera.ts';
import type { Tab } from '../tab/tab.ts';
import type { Session } from './session.ts';

/** How far around the point the pixels count, in CSS pixels. */
const REACH = 16;

/** Compression moves a colour by less than this. */
const COLOUR_NOISE = 32;

/** A blinking caret takes less than this share of the pixels. */
const MAX_CHANGED_SHARE = 0.025;

interface LastPicture {
  tab: Tab;
  documents: number;
  observation: number;
  picture: Picture;
  /** Takes the same area again, with the same masks, scale and format. */
  retake: () => Promise<Picture>;
}

const pictures = new WeakMap<Session, LastPicture>();

export function keepPicture(session: Session, tab: Tab, picture: Picture, retake: LastPicture['retake']): void {
  const { documents } = tab.loading;
  pictures.set(session, { tab, documents, observation: session.ledger.lastObservation, picture, retake });
}

async function pixelsAround({ x, y }: Point, picture: Picture): Promise<Uint8ClampedArray> {
  const { area, scale } = picture;
  const side = Math.ceil(2 * REACH * scale);
  const canvas = new OffscreenCanvas(side, side).getContext('2d')!;
  const bitmap = await bitmapOf(picture);
  canvas.drawImage(bitmap, Math.round((area.left + REACH - x) * scale), Math.round((area.top + REACH - y) * scale));
  bitmap.close();
  return canvas.getImageData(0, 0, side, side).data;
}

/** `point` is in the viewport. It is `unseen` unless a picture has shown it since the last input. */
export async function compareWithPicture(
  session: Session,
  tab: Tab,
  point: Point,
): Promise<'unseen' | 'scrolled' | 'changed' | 'same'> {
  const last = pictures.get(session);
  if (last?.tab !== tab || last.documents !== tab.loading.documents) return 'unseen';
  if (session.ledger.objectionTo(last.observation)) return 'unseen';
  const { area, scroll } = last.picture;
  const now = await viewportOf(tab);
  if (now.pageX !== scroll.x || now.pageY !== scroll.y) return 'scrolled';
  if (point.x < area.left || point.x > area.right || point.y < area.top || point.y > area.bottom) return 'unseen';

  const [before, after] = [await pixelsAround(point, last.picture), await pixelsAround(point, await last.retake())];
  if (before.length !== after.length) return 'changed';
  const changed = new Set<number>();
  before.forEach((value, index) => Math.abs(value - (after[index] ?? 0)) > COLOUR_NOISE && changed.add(index >> 2));
  return changed.size > (before.length / 4) * MAX_CHANGED_SHARE ? 'changed' : 'same';
}
