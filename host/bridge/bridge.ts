// The life of one bridge: from the extension's `hello` to the end of its input.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { PROTOCOL_VERSION } from '../../shared/identity.ts';
import { parseJson } from '../../shared/json.ts';
import { type FromBridge, fromExtensionSchema } from '../../shared/wire.ts';
import { makePrivateFolder, makeSocketFolder, socketAddress } from './address.ts';
import { announce, type Announcement } from './announcement.ts';
import { encodeFrame, readFrames } from './framing.ts';
import { Relay } from './relay.ts';

export async function runBridge(home: string, folder: string): Promise<void> {
  const token = randomBytes(24).toString('hex');
  const address = socketAddress(home, `b${randomBytes(6).toString('hex')}`);
  const relay = new Relay(token, sendToExtension);
  makeSocketFolder(address);
  await once(relay.server.listen(address), 'listening');
  // A failed write means that Chrome has gone, and the end of the input follows.
  process.stdout.on('error', () => {});

  let announcement: Announcement | undefined;
  for await (const text of readFrames(process.stdin)) {
    const message = parseJson(fromExtensionSchema, text);
    if (message?.type === 'reply') relay.reply(message.client, message.reply);
    if (message?.type !== 'hello') continue;

    announcement = {
      version: 1,
      address,
      token,
      pid: process.pid,
      parentPid: process.ppid,
      bridgeProtocol: PROTOCOL_VERSION,
      bridgeVersion: manifest.version,
      hello: message,
    };
    void sendToExtension({ type: 'ready', protocol: PROTOCOL_VERSION, version: manifest.version });
    makePrivateFolder(folder);
    announce(folder, announcement);
  }

  relay.server.close();
  if (announcement && existsSync(folder)) announce(folder, { ...announcement, endedAt: Date.now() });
}

/** Nothing else may write to stdout: Chrome drops a host for one stray byte. */
function sendToExtension(message: FromBridge): Promise<void> {
  return new Promise((resolve) => process.stdout.write(encodeFrame(message), () => setImmediate(resolve)));
}
