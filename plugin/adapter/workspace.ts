// Where a conversation works, where it may write, and whether the user has put it away.
import { tmpdir } from 'node:os';
import type { Agent, Context } from './dsh.ts';

export function directoryOf(ctx: Context, { session }: Agent): string {
  return ctx.get('workingDirectory')?.get(session) ?? session.header.cwd ?? process.cwd();
}

/** DSH's sandbox binds only its own tools, so ours are given the same folders. Undefined means no limit. */
export function writableRootsOf(ctx: Context, { session }: Agent): string[] | undefined {
  const policy = ctx.get('sandboxPolicy')?.resolve({ session });
  if (!policy || policy.mode === 'danger-full-access') return undefined;
  if (policy.mode !== 'workspace-write') return [];
  return [policy.workspaceRoot, ...(policy.additionalWritableRoots ?? []), tmpdir()];
}

export function isArchived(ctx: Context, agent: Agent): boolean {
  return ctx.get('workspaceRegistry')?.archivedSessionIds.includes(agent.id) ?? false;
}

/** Archiving only hides a conversation, and has no event of its own. Any change to the workspaces gives the whole list. */
export function watchArchive(ctx: Context, onChange: (archivedIds: readonly string[]) => void): void {
  ctx.on('domain/changed', ({ domain, value }) => {
    if (domain === 'workspace' && value?.archivedSessionIds) onChange(value.archivedSessionIds);
  });
}
