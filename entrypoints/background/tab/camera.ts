// Takes a tab's picture, and draws on it.
import type { Protocol } from 'devtools-protocol';
import { type Box, meets, type Point } from '../../../shared/geometry.ts';
import type { Tab } from './tab.ts';

/** Chrome cannot draw a taller picture in one piece. */
const MAX_PIXELS = 16_384;

/** A picture for a model is scaled down, and text stays legible only to about this factor. */
const MAX_SHRINK = 3;

/** The height of a number's tag, in the picture's pixels. */
const TAG_HEIGHT = 16;
const TAG_COLOUR = '#c2185b';

export interface Framing {
  /** In the viewport. Without it or `fullPage`, the viewport itself. */
  box?: Box;
  fullPage?: boolean;
  format: 'jpeg' | 'png';
  quality?: number;
  maxSide?: number;
}

export interface Picture {
  base64: string;
  /** What it shows, in CSS pixels from the viewport's corner. */
  area: Box;
  scroll: Point;
  /** Its pixels for each CSS pixel. */
  scale: number;
  cut: boolean;
}

export async function viewportOf(tab: Tab): Promise<Protocol.Page.VisualViewport> {
  return (await tab.race(tab.debugger.send('Page.getLayoutMetrics'))).cssVisualViewport;
}

export async function capture(
  tab: Tab,
  { box, fullPage, format, quality = 80, maxSide = Infinity }: Framing,
): Promise<Picture> {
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
  const [left, top] = [area.x - view.pageX, area.y - view.pageY];
  return {
    base64: data,
    area: { left, top, right: left + width, bottom: top + height },
    scroll: { x: view.pageX, y: view.pageY },
    scale: scale * pixelRatio,
    cut: width < area.width || height < area.height,
  };
}

export async function bitmapOf({ base64 }: Picture): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
}

/** The picture with a frame around each box and its number at the corner, as base64. */
export async function withNumbers(
  picture: Picture,
  marks: { number: number; box: Box }[],
  { format, quality = 80 }: Framing,
): Promise<string> {
  const { area, scale } = picture;
  const bitmap = await bitmapOf(picture);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const pen = canvas.getContext('2d')!;
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  Object.assign(pen, { font: `bold ${TAG_HEIGHT - 3}px sans-serif`, textBaseline: 'middle', strokeStyle: TAG_COLOUR });

  const shown = marks
    .filter(({ box }) => meets(box, area))
    .map(({ number, box }) => ({
      text: String(number),
      x: Math.round((box.left - area.left) * scale),
      y: Math.round((box.top - area.top) * scale),
      width: Math.round((box.right - box.left) * scale),
      height: Math.round((box.bottom - box.top) * scale),
    }));
  for (const { x, y, width, height } of shown) pen.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  const tags: Box[] = [];
  for (const { text, x, y } of shown) {
    const width = Math.ceil(pen.measureText(text).width) + 4;
    // Mostly above the corner, it hides little of the control's own words.
    const top = Math.max(y - TAG_HEIGHT + 4, 0);
    const tagAt = (left: number): Box => ({ left, top, right: left + width, bottom: top + TAG_HEIGHT });
    let tag = tagAt(Math.max(x, 0));
    // Nested controls share a corner.
    for (let under; (under = tags.find((other) => meets(other, tag)));) tag = tagAt(under.right + 1);
    tags.push(tag);
    pen.fillStyle = TAG_COLOUR;
    pen.fillRect(tag.left, top, width, TAG_HEIGHT);
    pen.fillStyle = 'white';
    pen.fillText(text, tag.left + 2, top + TAG_HEIGHT / 2 + 1);
  }

  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type: `image/${format}`, quality: quality / 100 }));
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return String(reader.result).replace(/^.*?,/, '');
}
