// One reading across a tab's frames: which frame answers it, and its items with embedded frames in their places.
import { MAX_FRAMES } from '../../../shared/limits.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import type { Batch, Opening, ReadItem, ReadRequest } from '../../../shared/reading.ts';
import { Interruption } from '../base/interruption.ts';
import { FrameWalk, Unread } from '../tab/frame-walk.ts';
import type { Frame } from '../tab/frame.ts';

/** `border` lies between the texts of two frames. */
export type Item = Exclude<ReadItem, PageFrame> | { kind: 'border' };

type Choice = Opening & { frame: Frame };

const withPdfScript = new WeakSet<Frame>();

/** The journal of a tab that a form has opened begins after the form was sent. Its history knows. */
async function isPosted({ tab, frameId, url }: Frame): Promise<boolean> {
  if (tab.journal.wasPosted(url)) return true;
  const asked = frameId === 0 ? tab.debugger.send('Page.getNavigationHistory').catch(() => undefined) : undefined;
  const history = asked && (await tab.race(asked));
  return history?.entries[history.currentIndex]?.transitionType === 'form_submit';
}

async function start(frame: Frame, request: ReadRequest): Promise<Opening> {
  if ((await frame.contentType()) !== 'application/pdf') return frame.call('read', request);
  if (!withPdfScript.has(frame)) {
    const target = { tabId: frame.tab.id, documentIds: [frame.documentId] };
    await frame.tab.race(chrome.scripting.executeScript({ target, files: ['pdf.js'], injectImmediately: true }));
    withPdfScript.add(frame);
  }
  return frame.call('read', { ...request, isPosted: await isPosted(frame) });
}

export class FrameReading {
  /** How many characters the reader still needs. */
  wanted = 0;
  private readonly walk = new FrameWalk();

  /** The frames that were skipped so far. */
  get notes(): string[] {
    const { unread, pastLimit } = this.walk;
    const past = pastLimit > 0 ? [`${pastLimit} more frames were not read: the limit is ${MAX_FRAMES}.`] : [];
    return [...new Set(unread.map(({ note }) => note)), ...past];
  }

  /** Of this frame and those below it, the one that answers best. */
  async choose(frame: Frame, request: ReadRequest): Promise<Choice> {
    const own = { ...(await start(frame, request)), frame };
    const inner = { ...request, within: undefined };
    const below = await this.walk.inside(frame, own.frames, (child) => this.choose(child, inner));
    const rivals = below.filter((rival): rival is Choice => !(rival instanceof Unread));
    const best = rivals.reduce((leader, rival) => (rival.score > leader.score ? rival : leader), own);
    const matches = [own, ...rivals].reduce((sum, choice) => sum + (choice.matches ?? 0), 0);
    return { ...best, matches: best.matches === undefined ? undefined : matches };
  }

  /** Asks the frame for more only as its items are taken. */
  async *itemsOf(frame: Frame, first?: Batch): AsyncGenerator<Item, void> {
    for (let batch = first; ; batch = undefined) {
      batch ??= await frame.call('readOn', this.wanted);
      if (batch.state === 'changed') throw new Interruption('navigated');
      const embedded = batch.items.filter((item) => item.kind === 'frame');
      const begun = await this.walk.inside(frame, embedded, async (child) => {
        await start(child, {});
        return this.itemsOf(child, await child.call('readOn', this.wanted));
      });
      for (const item of batch.items) {
        if (item.kind !== 'frame') {
          yield item;
          continue;
        }
        const inner = begun.shift();
        yield { kind: 'border' };
        if (inner && !(inner instanceof Unread)) yield* inner;
        else yield { kind: 'text', text: '(A frame that was not read.)' };
        yield { kind: 'border' };
      }
      if (batch.state === 'done') return;
    }
  }
}
