// Live heaps, read after a full garbage collection: in the browser over CDP, and in Node through heap-probe.mjs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import type { DevTools } from '../../host/browser/link/devtools.ts';
import { inTarget } from './inspect.ts';

const MEGABYTE = 2 ** 20;

const PROBE_MS = 10_000;

export function probeVariables(folder: string): Record<string, string> {
  return { NODE_OPTIONS: `--expose-gc --import=${import.meta.resolve('./heap-probe.mjs')}`, BENCH_HEAP_FOLDER: folder };
}

/** `script` is the name of the file that the process was started with. */
export async function nodeHeap(folder: string, script: string): Promise<number> {
  const file = join(folder, script);
  const read = (): { pid: number; bytes?: number } => JSON.parse(readFileSync(file, 'utf8'));
  const { pid } = read();
  writeFileSync(file, JSON.stringify({ pid }));
  process.kill(pid, 'SIGUSR2');
  for (const deadline = Date.now() + PROBE_MS; Date.now() < deadline; await delay(10)) {
    const { bytes } = read();
    if (bytes) return bytes / MEGABYTE;
  }
  throw new Error(`${script} did not report its heap.`);
}

/** The script heap of the page or worker whose address starts so, with the DOM objects that it holds. */
export function browserHeap(devTools: DevTools, type: string, address: string): Promise<number> {
  return inTarget(devTools, { type, address }, async (sessionId) => {
    // One collection leaves up to 2 MB of dead DOM objects behind, which the next one frees.
    for (let round = 0; round < 3; round++) await devTools.send('HeapProfiler.collectGarbage', {}, sessionId);
    const usage = await devTools.send<Protocol.Runtime.GetHeapUsageResponse>('Runtime.getHeapUsage', {}, sessionId);
    return (usage.usedSize + usage.embedderHeapUsedSize) / MEGABYTE;
  });
}
