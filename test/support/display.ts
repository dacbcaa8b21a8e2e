// A private X display with a window manager, without which windows get no focus and cannot be minimised.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** `env` holds what a program needs to use the display. Other systems have no Xvfb, so there it is the real one. */
export async function startDisplay() {
  if (process.platform !== 'linux') return { env: {}, async stop() {} };

  // Xvfb picks a free number and writes it to descriptor 3. With -terminate it ends with its last client.
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1440x1000x24', '-nolisten', 'tcp', '-terminate'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  await once(server, 'spawn');
  const [number] = await once(server.stdio[3], 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };

  const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(manager, 'spawn');
  await once(manager.stdout, 'data');

  const exits = [once(manager, 'exit'), once(server, 'exit')];
  return {
    env,
    async stop() {
      manager.kill();
      server.kill();
      await Promise.all(exits);
    },
  };
}
