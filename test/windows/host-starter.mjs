// Runs under wine. For each connection on loopback it starts Tabhand's host as Chrome for Windows does: only while the
// registry names it, through the command shell, and in the host's own folder.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';

const [key, manifest] = process.argv.slice(2);

const server = createServer((socket) => {
  socket.on('error', () => {});
  if (spawnSync('reg.exe', ['query', key]).status !== 0) return socket.end();
  const { path, allowed_origins: origins } = JSON.parse(readFileSync(manifest, 'utf8'));
  const host = spawn(`"${path}" ${origins[0]}`, { shell: true, cwd: dirname(path) });
  host.stdin.on('error', () => {});
  socket.pipe(host.stdin);
  host.stdout.pipe(socket);
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
