// Sockets that are also locks: they give a profile one keeper, and a session one server.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { makeSocketFolder } from '../../bridge/address.ts';

/** Undefined when nobody listens there. */
export async function dial(address: string): Promise<Socket | undefined> {
  makeSocketFolder(address);
  const socket = connect(address);
  return once(socket, 'connect').then(
    () => socket,
    () => undefined,
  );
}

export async function isListening(address: string): Promise<boolean> {
  const socket = await dial(address);
  socket?.destroy();
  return socket !== undefined;
}

/** False when another process already listens there. */
export async function listenAlone(server: Server, address: string): Promise<boolean> {
  makeSocketFolder(address);
  if (await tryListen(server, address)) return true;
  if (await isListening(address)) return false;
  // A process that was killed leaves its socket behind.
  rmSync(address, { force: true });
  return tryListen(server, address);
}

async function tryListen(server: Server, address: string): Promise<boolean> {
  try {
    await once(server.listen(address), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
