// Joins the trees of a tab's frames into one snapshot, cuts it to its caps, and gives uids to what is shown.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { SnapshotNode, SnapshotRequest } from '../../../shared/page-api.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { oneLine, quote, shorten } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import type { Ledger } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { requireSelector } from '../step/wait.ts';
import { FrameWalk, Unread } from '../tab/frame-walk.ts';
import type { Frame } from '../tab/frame.ts';
import { Unreadable } from '../tab/frames.ts';
import { report } from '../table/report.ts';
import { inspect, showUid, sweepUids, widestUid } from './uids.ts';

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
  walk: FrameWalk;
  ledger: Ledger;
}

/** For each frame its tree, or why there is none. */
async function treesInside(
  parent: Frame,
  children: PageFrame[],
  requestFor: (child: PageFrame) => SnapshotRequest,
  reach: Reach,
): Promise<(Tree | string)[]> {
  if (!reach.includeFrames) return children.map(() => 'includeFrames is off');
  const trees = await reach.walk.inside(parent, children, (frame, child) => treeOf(frame, requestFor(child), reach));
  return trees.map((tree) => (tree instanceof Unread ? tree.why : (tree ?? 'nothing in it matches')));
}

/** Undefined if the request's scope is neither in this frame nor in one below it. */
async function treeOf(frame: Frame, request: SnapshotRequest, reach: Reach): Promise<Tree | undefined> {
  await frame.contentType();
  if (request.selector !== undefined) await requireSelector(frame, request.selector);
  const { items, lookIn, more, deeper, goneKeys } = await frame.call('snapshot', request);
  reach.ledger.forget(frame, goneKeys);
  if (lookIn) return (await treesInside(frame, lookIn, () => request, reach)).find((tree) => typeof tree === 'object');

  const children = items.filter((item) => item.kind === 'frame');
  const whole = { ...request, selector: undefined, within: undefined };
  const requestFor = (child: PageFrame & { depth?: number }): SnapshotRequest => ({
    ...whole,
    maxDepth: request.maxDepth - (child.depth ?? 0) - 1,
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

async function readTab(
  session: Session,
  top: Frame,
  { uid, includeFrames, ...request }: Params<'snapshot'>,
): Promise<Tree> {
  const scope =
    uid === undefined ? undefined : session.requireTarget((await inspect(session, { uid })).number, top.tab);
  const reach = { includeFrames, walk: new FrameWalk(), ledger: session.ledger };
  const tree = await treeOf(scope?.frame ?? top, { ...request, within: scope?.guard }, reach);
  if (tree) return tree;
  throw new TabhandError(
    'bad_request',
    `Nothing that is shown matches ${quote(request.selector ?? uid ?? '')}. Take a snapshot of the whole page.`,
  );
}

/** A string says why there is no tree. */
async function readOrExplain(session: Session, params: Params<'snapshot'>): Promise<Tree | string> {
  const tab = await session.currentTab();
  try {
    return await tab.frames.readPage((top) => readTab(session, top, params));
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    if (error instanceof Interruption) return `Not read: ${error.message}`;
    throw error;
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
  const lines: string[] = [];
  let room = params.maxChars;
  for (const { frame, target, ...raw } of tree.nodes) {
    if (lines.length === params.maxLines) return { lines, cap: 'maxLines' };
    // Before any cut, which could leave half of a secret.
    const { name, attributes } = session.secrets.scrub({ name: raw.name, attributes: raw.attributes });
    const node = { ...raw, name: oneLine(name), attributes };
    const excess = lineOf(node, target && widestUid(session, frame), params.verbose).length - room;
    if (excess > 0) {
      if (node.name.length - excess < MIN_CUT_TEXT) return { lines, cap: 'maxChars' };
      node.name = shorten(node.name, node.name.length - excess);
    }
    const line = lineOf(node, target && showUid(session, frame, node, target), params.verbose);
    lines.push(line);
    room -= line.length + 1;
    if (excess > 0) return { lines, cap: 'maxChars' };
  }
  return { lines, cap: tree.more ? 'maxLines' : undefined };
}

export async function snapshot(session: Session, params: Params<'snapshot'>): Promise<Result<'snapshot'>> {
  const tree = await readOrExplain(session, params);
  const outcome = await report(session);
  if (typeof tree === 'string') {
    const { table } = outcome;
    if (!table.dialog) table.notes = [tree];
    return { ...outcome, lines: [], cutBy: [], failed: table.url !== 'about:blank' };
  }
  sweepUids(session);
  session.standing.delivered = false;
  const { lines, cap } = print(session, tree, params);
  return {
    ...outcome,
    failed: false,
    lines,
    cutBy: [...(cap ? [cap] : []), ...(tree.deeper ? ['maxDepth' as const] : [])],
  };
}
