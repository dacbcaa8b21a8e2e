// Keeps out of a picture what is kept out of text: secrets, and the frames of sites that the session may not use.
import type { TextPart } from '../../../shared/pictures.ts';
import { type KnownSecret, SecretMatcher } from '../../../shared/secret-matcher.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Session } from '../session/session.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';

/** A secret may be spread over several pieces, as a code is over its boxes. */
async function maskEchoes(frame: Frame, matcher: SecretMatcher): Promise<void> {
  const pieces = await frame.call('drawnText');
  const urls = frame.lineage.map(({ url }) => url);
  // Pieces may be parts of one word, or words of their own.
  const parts = ['', ' '].flatMap((joint) => {
    const spans = matcher.find(pieces.join(joint), urls);
    let offset = 0;
    return pieces.flatMap(({ length }, piece): TextPart[] => {
      const from = offset;
      offset += length + joint.length;
      return spans
        .map(({ start, end }) => ({ piece, start: Math.max(start - from, 0), end: Math.min(end - from, length) }))
        .filter(({ start, end }) => start < end);
    });
  });
  if (parts.length > 0) await frame.call('maskText', parts);
}

/** Unlike a table, a picture also shows the frames that are inert, as those behind a modal are. */
async function drawnFrames(top: Frame): Promise<{ frames: Frame[]; anyForbidden: boolean }> {
  const { tab } = top;
  const all = (await tab.race(chrome.webNavigation.getAllFrames({ tabId: tab.id }))) ?? [];
  async function below(parent: Frame): Promise<Frame[]> {
    const ids = all.filter((each) => each.parentDocumentId === parent.documentId).map(({ documentId }) => documentId);
    if (ids.length === 0) return [parent];
    await parent.call('tokensOf', [], await tab.frames.introduceChildren(parent));
    const children = tab.frames.connected().filter(({ documentId }) => ids.includes(documentId));
    return [parent, ...(await Promise.all(children.map((child) => below(child).catch(() => [])))).flat()];
  }
  const blobs = tab.frames.connected().filter(({ url }) => url.startsWith('blob:'));
  const frames = Array.from(new Set([...(await below(top)), ...blobs]));
  return { frames, anyForbidden: all.some(({ url }) => objectionTo(url, tab.scope.options)) };
}

/** Runs `take` with the masks in place. `secrets` are those that only the client knows. */
export async function withMasks<T>(
  session: Session,
  tab: Tab,
  { secrets = [], forPrint = false }: { secrets?: KnownSecret[]; forPrint?: boolean },
  take: () => Promise<T>,
): Promise<T> {
  const top = await tab.frames.readableTop();
  if (!top) return take();
  const { frames, anyForbidden } = await drawnFrames(top);
  const masked = new Set(frames);
  /** A frame that does not answer, or may not be read, is hidden whole. */
  const inEach = (work: (frame: Frame) => Promise<void>): Promise<unknown> =>
    Promise.all(
      Array.from(masked, (frame) => (frame === top ? work(top) : work(frame).catch(() => masked.delete(frame)))),
    );
  try {
    // This makes every field's value known, which another frame may repeat.
    await inEach((frame) => frame.call('maskFields', forPrint));
    const matcher = new SecretMatcher([...secrets, ...session.secrets.known]);
    if (!matcher.isEmpty) await inEach((frame) => maskEchoes(frame, matcher));
    if (anyForbidden || masked.size < frames.length) {
      const shown = tab.frames.tokens().flatMap(([token, frame]) => (masked.has(frame) ? token : []));
      await Promise.all(Array.from(masked, (frame) => frame.call('maskFrames', shown)));
    }
    return await take();
  } finally {
    for (const frame of frames) {
      frame.tell('unmask');
      frame.tell('maskFrames', null);
    }
  }
}
