// A keeper's socket, which is also the lock that gives a profile one keeper.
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

/** False when another keeper already listens there. */
export async function listenAlone(server: Server, address: string): Promise<boolean> {
  makeSocketFolder(address);
  if (await tryListen(server, address)) return true;
  const rival = await dial(address);
  rival?.destroy();
  if (rival) return false;
  // A keeper that was killed leaves its socket behind.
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
