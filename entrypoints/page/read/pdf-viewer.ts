// The text of a PDF that cannot be fetched again, from Chrome's viewer. That gives its embedder what is selected in it.
import type { PdfFile } from '../../../shared/reading.ts';

/** The viewer drops what it is asked while it starts, so it is asked again. */
const ASK_EVERY_MS = 250;
const MAX_ASKINGS = 20;

/** It does not say where a page ends, so its text is cut into parts of about a page. */
const PART_LINES = 50;

export async function shownFile(): Promise<PdfFile | undefined> {
  const viewer = chrome.dom.openOrClosedShadowRoot(document.body)?.querySelector('iframe')?.contentWindow;
  if (!viewer) return undefined;
  let text = '';
  const hear = ({ source, data }: MessageEvent): void => {
    if (source === viewer && data?.type === 'getSelectedTextReply') text ||= String(data.selectedText).trim();
  };
  addEventListener('message', hear);
  for (let askings = 0; !text && askings < MAX_ASKINGS; askings++) {
    for (const type of ['selectAll', 'getSelectedText']) viewer.postMessage({ type }, '*');
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
  removeEventListener('message', hear);
  if (!text) return undefined;
  const lines = text.split(/\r?\n/);
  return {
    unit: 'Part',
    pages: Math.ceil(lines.length / PART_LINES),
    textOf: async (part) => lines.slice((part - 1) * PART_LINES, part * PART_LINES).join('\n'),
    close: async () => {},
  };
}
