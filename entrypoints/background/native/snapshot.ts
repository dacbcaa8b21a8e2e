// Joins the trees of a tab's frames into one snapshot, cuts it to its caps, and gives uids to what is shown.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { MAX_FRAMES } from '../../../shared/limits.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { PageFrame, SnapshotNode, SnapshotRequest } from '../../../shared/page-api.ts';
import { oneLine, quote, shorten } from '../../../shared/text.ts';
import type { Frame } from '../tab/frame.ts';
import { Unreadable } from '../tab/frames.ts';
import { Interruption } from '../base/interruption.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import { atMost } from '../base/signal.ts';
import type { Tab } from '../tab/tab.ts';
import { uidsOf } from './uids.ts';

/** One busy frame, such as an advertisement, must not hold up the snapshot. */
const FRAME_MS = 5000;

/** A page that is replaced while it is read is read again, but one that redirects for ever is not chased. */
const MAX_ATTEMPTS = 5;
const RETRY_WAIT_MS = 2000;

const MAX_ATTRIBUTE = { plain: 200, verbose: 2000 };

/** A long text that does not fit is cut, unless less than this would be left of it. */
const MIN_CUT_TEXT = 80;

type Cap = Result<'snapshot'>['cutBy'][number];

interface Tree {
  nodes: (SnapshotNode & { frame: Frame })[];
  more: boolean;
  deeper: boolean;
}

interface Reach {
  includeFrames: boolean;
  framesLeft: number;
}

/** Throws `bad_request` unless the selector can be used in this frame. */
export async function requireSelector(frame: Frame, selector: string): Promise<void> {
  const fault = await frame.call('selectorFault', selector);
  if (fault) throw new TabhandError('bad_request', `${quote(selector)} ${fault}.`);
}

/** For each frame its tree, or why there is none. */
async function treesInside(
  parent: Frame,
  children: PageFrame[],
  requestFor: (index: number) => SnapshotRequest,
  reach: Reach,
): Promise<(Tree | string)[]> {
  if (!reach.includeFrames) return children.map(() => 'includeFrames is off');
  const wanted = children.slice(0, reach.framesLeft);
  reach.framesLeft -= wanted.length;
  const frames = wanted.length > 0 ? await parent.tab.frames.inside(parent, wanted) : [];
  const trees = children.map(async (child, index) => {
    const frame = frames[index];
    if (index >= wanted.length) return `only ${MAX_FRAMES} frames are read`;
    if (!frame) return parent.tab.frames.whyUnread(child);
    try {
      const reading = treeOf(frame, requestFor(index), reach).then((tree) => tree ?? 'nothing in it matches');
      return (await atMost(FRAME_MS, reading)) ?? 'it does not respond';
    } catch (error) {
      if (isKind(error, 'refused', 'browser_error')) return parent.tab.frames.whyUnread(child);
      if (error instanceof Interruption && error.by === 'navigated') return 'it is loading';
      throw error;
    }
  });
  return Promise.all(trees);
}

/** Undefined if the request's scope is neither in this frame nor in one below it. */
async function treeOf(frame: Frame, request: SnapshotRequest, reach: Reach): Promise<Tree | undefined> {
  await frame.contentType();
  if (request.selector !== undefined) await requireSelector(frame, request.selector);
  const { items, lookIn, more, deeper, goneKeys } = await frame.call('snapshot', request);
  frame.tab.session.ledger.forget(frame, goneKeys);
  if (lookIn) return (await treesInside(frame, lookIn, () => request, reach)).find((tree) => typeof tree === 'object');

  const children = items.filter((item) => item.kind === 'frame');
  const whole = { ...request, selector: undefined, within: undefined };
  const requestFor = (index: number): SnapshotRequest => ({
    ...whole,
    maxDepth: request.maxDepth - (children[index]?.depth ?? 0) - 1,
  });
  const inner = await treesInside(frame, children, requestFor, reach);

  const tree: Tree = { nodes: [], more, deeper };
  for (const item of items) {
    if (item.kind === 'node') tree.nodes.push({ ...item, frame });
    else graft(tree, frame, item, inner[children.indexOf(item)] ?? 'it is empty');
  }
  return tree;
}

function graft(tree: Tree, frame: Frame, { name, depth }: PageFrame & { depth: number }, inner: Tree | string): void {
  const unread = typeof inner === 'string' && inner.replace('browser_open', 'browser_navigate_page');
  const attributes: SnapshotNode['attributes'] = unread ? { unread } : {};
  tree.nodes.push({ kind: 'node', frame, depth, role: 'Iframe', name, attributes });
  if (typeof inner === 'string') return;
  for (const node of inner.nodes) tree.nodes.push({ ...node, depth: depth + 1 + node.depth });
  tree.more ||= inner.more;
  tree.deeper ||= inner.deeper;
}

async function readTab(tab: Tab, { uid, includeFrames, ...request }: Params<'snapshot'>): Promise<Tree> {
  const top = await tab.frames.top();
  if ((await top.contentType()) === 'application/pdf') {
    throw new Unreadable('This is a PDF, whose text cannot be read. Use browser_screenshot or browser_download.');
  }
  await tab.debugger.catchUp();
  const scope = uid === undefined ? undefined : await uidsOf(tab.session).resolve(uid, tab);
  const reach = { includeFrames, framesLeft: MAX_FRAMES };
  const tree = await treeOf(scope?.frame ?? top, { ...request, within: scope?.guard }, reach);
  if (tree) return tree;
  throw new TabhandError(
    'bad_request',
    `Nothing that is shown matches ${quote(request.selector ?? uid ?? '')}. Take a snapshot of the whole page.`,
  );
}

/** A string says why there is no tree. */
async function readOrExplain(tab: Tab, params: Params<'snapshot'>): Promise<Tree | string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await readTab(tab, params);
    } catch (error) {
      if (error instanceof Unreadable) return error.message;
      if (!(error instanceof Interruption)) throw error;
      if (error.by !== 'navigated' || attempt === MAX_ATTEMPTS) return `Not read: ${error.message}`;
      await tab.session.until(() => !tab.loading.navigation, RETRY_WAIT_MS);
    }
  }
}

function lineOf({ depth, role, name, attributes }: SnapshotNode, uid: string | undefined, verbose: boolean): string {
  const limit = verbose ? MAX_ATTRIBUTE.verbose : MAX_ATTRIBUTE.plain;
  const printed = Object.entries(attributes).map(([key, value]) =>
    value === true ? key : `${key}=${quote(value, limit)}`,
  );
  const parts = [uid && `uid=${uid}`, role, name && JSON.stringify(name), ...printed];
  return '  '.repeat(depth) + parts.filter(Boolean).join(' ');
}

function print(session: Session, tree: Tree, params: Params<'snapshot'>): { lines: string[]; cap?: Cap } {
  const uids = uidsOf(session);
  const lines: string[] = [];
  let room = params.maxChars;
  for (const { frame, target, ...raw } of tree.nodes) {
    if (lines.length === params.maxLines) return { lines, cap: 'maxLines' };
    // Before any cut, which could leave half of a secret.
    const { name, attributes } = session.secrets.scrub({ name: raw.name, attributes: raw.attributes });
    const node = { ...raw, name: oneLine(name), attributes };
    const excess = lineOf(node, target && uids.widest(frame), params.verbose).length - room;
    if (excess > 0) {
      if (node.name.length - excess < MIN_CUT_TEXT) return { lines, cap: 'maxChars' };
      node.name = shorten(node.name, node.name.length - excess);
    }
    const line = lineOf(node, target && uids.show(frame, node, target), params.verbose);
    lines.push(line);
    room -= line.length + 1;
    if (excess > 0) return { lines, cap: 'maxChars' };
  }
  return { lines, cap: tree.more ? 'maxLines' : undefined };
}

export async function snapshot(session: Session, params: Params<'snapshot'>): Promise<Result<'snapshot'>> {
  const tree = await readOrExplain(await session.currentTab(), params);
  const outcome = await report(session);
  if (typeof tree === 'string') {
    const { table } = outcome;
    if (!table.dialog) table.notes = [tree];
    return { ...outcome, lines: [], cutBy: [], failed: table.url !== 'about:blank' };
  }
  const uids = uidsOf(session);
  uids.sweep();
  uids.acted = false;
  const { lines, cap } = print(session, tree, params);
  return { ...outcome, lines, cutBy: [...(cap ? [cap] : []), ...(tree.deeper ? ['maxDepth' as const] : [])] };
}
