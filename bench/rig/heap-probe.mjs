// Preloaded into Tabhand's Node processes for the long run. On a signal it writes down the live heap.
import { renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const file = join(process.env.BENCH_HEAP_FOLDER, basename(process.argv[1]));

function write(bytes) {
  writeFileSync(`${file}.new`, JSON.stringify({ pid: process.pid, bytes }));
  renameSync(`${file}.new`, file);
}

process.on('SIGUSR2', () => {
  globalThis.gc();
  write(process.memoryUsage().heapUsed);
});
write();
