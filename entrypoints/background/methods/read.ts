// The readable content of a tab, with its frames put in their places.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { PageApi } from '../../../shared/page-api.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Session } from '../session/session.ts';
import { FrameWalk, Unread } from '../tab/frame-walk.ts';
import type { Frame } from '../tab/frame.ts';

type Request = Parameters<PageApi['read']>[0];

interface Content {
  html: string;
  more: boolean;
  matches: number;
  score: number;
}

async function readFrame(frame: Frame, request: Request, walk: FrameWalk): Promise<Content> {
  const { find, minChars } = request;
  const { parts, frames, more, matches = 0, score } = await frame.call('read', request);
  const embedded = parts.filter((part) => typeof part !== 'string');
  const readInside = async (children: PageFrame[], inner: Request): Promise<(Content | undefined)[]> => {
    const contents = await walk.inside(frame, children, (below) => readFrame(below, inner, walk));
    return contents.map((content) => (content instanceof Unread ? undefined : content));
  };
  const contents = await readInside(embedded, { minChars });
  const own: Content = { html: '', more, matches, score };
  for (const part of parts) {
    const inner = typeof part === 'string' ? undefined : contents[embedded.indexOf(part)];
    own.html += typeof part === 'string' ? part : `<div>${inner?.html ?? '(A frame that was not read.)'}</div>`;
    // What follows a frame that was cut would shift once the frame is read further.
    if (inner?.more) return { ...own, more: true };
  }
  const rivals = (await readInside(frames, { find, minChars })).filter((content) => content !== undefined);
  const best = rivals.reduce((leader, rival) => (rival.score > leader.score ? rival : leader), own);
  return { ...best, matches: rivals.reduce((sum, rival) => sum + rival.matches, matches) };
}

export async function read(session: Session, { find, within, minChars }: Params<'read'>): Promise<Result<'read'>> {
  const tab = await session.currentTab();
  const top = await tab.frames.top();
  if ((await top.contentType()) === 'application/pdf') {
    throw new TabhandError('refused', 'the text of a PDF cannot be read. Use browser_download.');
  }
  const target = within === undefined ? undefined : session.requireTarget(within, tab);
  const [{ html, more, matches }, { url, title }] = await Promise.all([
    readFrame(target?.frame ?? top, { find, within: target?.guard, minChars }, new FrameWalk()),
    tab.address(),
  ]);
  return {
    url: oneLine(url, 300),
    title: oneLine(title, 150),
    html,
    more,
    matches: find === undefined ? undefined : matches,
  };
}
