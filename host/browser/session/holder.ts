// A server's hold on its session's name. It is a socket, so it ends with the process, however that ends.
import { createServer, type Server } from 'node:net';
import { socketAddress } from '../../bridge/address.ts';
import { isListening, listenAlone } from '../keeper/socket.ts';
import { shortHash } from '../home.ts';

/** `key` is the session's `sessionKey`. Undefined when another process holds it. Closing the server lets go. */
export async function holdSession(home: string, key: string): Promise<Server | undefined> {
  const server = createServer((asker) => asker.destroy()).unref();
  return (await listenAlone(server, addressOf(home, key))) ? server : undefined;
}

export function isHeld(home: string, key: string): Promise<boolean> {
  return isListening(addressOf(home, key));
}

function addressOf(home: string, key: string): string {
  return socketAddress(home, `s${shortHash(`${home}\n${key}`)}`);
}
