// The native-messaging port to the bridge. While it is open, Chrome keeps this worker alive.
import browser from 'webextension-polyfill';
import { NATIVE_HOST_NAME, PROTOCOL_VERSION } from '../../shared/identity.ts';
import { fromBridgeSchema, type FromExtension } from '../../shared/wire.ts';
import { Client } from './client.ts';
import { browserName, loadProfile } from './profile.ts';

/** A killed bridge is replaced at once; one that is not installed is looked for less and less often. */
const RETRY_DELAYS_MS = [0, 100, 500, 1000, 2000, 5000];

/** The shortest period that Chrome allows. The alarm restarts a worker that was stopped. */
const ALARM_MINUTES = 0.5;

let port: chrome.runtime.Port | undefined;
let failures = 0;

export function keepBridgeConnected(): void {
  browser.alarms.onAlarm.addListener(connect);
  browser.runtime.onStartup.addListener(connect);
  void browser.alarms.create('bridge', { periodInMinutes: ALARM_MINUTES });
  connect();
}

function connect(): void {
  if (port) return;
  const opened = (port = chrome.runtime.connectNative(NATIVE_HOST_NAME));
  const clients = new Map<number, Client>();
  const send = (message: FromExtension): void => {
    if (port === opened) opened.postMessage(message);
  };

  opened.onMessage.addListener((raw: unknown) => {
    const message = fromBridgeSchema.safeParse(raw).data;
    if (!message) return;
    if (message.type === 'ready') {
      failures = 0;
    } else if (message.type === 'gone') {
      clients.get(message.client)?.leave();
      clients.delete(message.client);
    } else {
      const client =
        clients.get(message.client) ?? new Client((reply) => send({ type: 'reply', client: message.client, reply }));
      clients.set(message.client, client);
      client.receive(message.text, message.more);
    }
  });
  opened.onDisconnect.addListener(() => {
    void chrome.runtime.lastError;
    port = undefined;
    for (const client of clients.values()) client.leave();
    setTimeout(connect, RETRY_DELAYS_MS[Math.min(failures++, RETRY_DELAYS_MS.length - 1)]);
  });

  void loadProfile().then(({ id, name }) =>
    send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      extensionVersion: browser.runtime.getManifest().version,
      browser: browserName(),
      profileId: id,
      profile: name,
    }),
  );
}
