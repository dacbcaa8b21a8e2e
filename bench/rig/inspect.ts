// A look inside Tabhand's browser, through a debugging port that only the benchmark opens.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Protocol } from 'devtools-protocol';
import { DevTools } from '../../host/browser/link/devtools.ts';

export const DEBUGGING_PORT = '--remote-debugging-port=0';

export function connectToProfile(profile: string): Promise<DevTools> {
  const [port = ''] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return DevTools.connect(`127.0.0.1:${Number(port)}`);
}

/** Runs `work` with a session on the page or worker whose address starts so. */
export async function inTarget<T>(
  devTools: DevTools,
  { type, address }: { type: string; address: string },
  work: (sessionId: string) => Promise<T>,
): Promise<T> {
  const { targetInfos } = await devTools.send<Protocol.Target.GetTargetsResponse>('Target.getTargets');
  const target = targetInfos.find((each) => each.type === type && each.url.startsWith(address));
  if (!target) throw new Error(`The browser has no ${type} at ${address}.`);
  const attach = { targetId: target.targetId, flatten: true };
  const { sessionId } = await devTools.send<Protocol.Target.AttachToTargetResponse>('Target.attachToTarget', attach);
  try {
    return await work(sessionId);
  } finally {
    await devTools.send('Target.detachFromTarget', { sessionId });
  }
}
