// The native-messaging port to the bridge. While it is open, Chrome keeps this worker alive.
import browser from 'webextension-polyfill';
import { PROTOCOL_VERSION } from '../../../shared/identity.ts';
import type { Link } from '../../../shared/popup.ts';
import { fromBridgeSchema, type FromExtension } from '../../../shared/wire.ts';
import { Client } from './client.ts';
import { openPort } from './first-port.ts';
import { news } from '../base/news.ts';
import { browserName, loadProfile } from '../consent/profile.ts';

/** A killed bridge is replaced at once; one that is not installed is looked for less and less often. */
const RETRY_DELAYS_MS = [0, 100, 500, 1000, 2000, 5000];

/** The shortest period that Chrome allows. The alarm restarts a worker that was stopped. */
const ALARM_MINUTES = 0.5;

/** A bridge that is killed once or twice is replaced without troubling the user. */
const TOLERATED_FAILURES = 2;

let link: Link = 'connecting';
let port: chrome.runtime.Port | undefined;
let failures = 0;

export function keepBridgeConnected(): void {
  browser.alarms.onAlarm.addListener(connectToBridge);
  browser.runtime.onStartup.addListener(connectToBridge);
  void browser.alarms.create('bridge', { periodInMinutes: ALARM_MINUTES });
  connectToBridge();
}

export function connectToBridge(): void {
  if (port) return;
  const opened = (port = openPort());
  const clients = new Map<number, Client>();
  const send = (message: FromExtension): void => {
    if (port === opened) opened.postMessage(message);
  };

  opened.onMessage.addListener((raw: unknown) => {
    const message = fromBridgeSchema.safeParse(raw).data;
    if (!message) return;
    if (message.type === 'ready') {
      failures = 0;
      setLink(message.protocol === PROTOCOL_VERSION ? 'connected' : 'mismatched');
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
    setLink(linkAfter(chrome.runtime.lastError?.message));
    port = undefined;
    for (const client of clients.values()) client.leave();
    setTimeout(connectToBridge, RETRY_DELAYS_MS[Math.min(failures++, RETRY_DELAYS_MS.length - 1)]);
  });

  void greetBridge();
}

export async function greetBridge(): Promise<void> {
  const { id, name } = await loadProfile();
  const hello: FromExtension = {
    type: 'hello',
    protocol: PROTOCOL_VERSION,
    extensionVersion: browser.runtime.getManifest().version,
    browser: browserName(),
    profileId: id,
    profile: name,
  };
  port?.postMessage(hello);
}

export function linkState(): Link {
  return link;
}

function setLink(next: Link): void {
  link = next;
  news.notify();
}

/** Chrome gives the cause only as a sentence, which it does not translate. */
function linkAfter(failure = ''): Link {
  if (failure.includes('not found')) return 'missing';
  if (failure.includes('forbidden')) return 'forbidden';
  return failures < TOLERATED_FAILURES ? 'connecting' : 'failing';
}
