// Answers the service worker's calls.
import { PAGE_PORT, type PageApi, type PageMessage, type PageRequest } from '../../shared/page-api.ts';
import { beginStep, effect, quiet, watchActivity } from './activity.ts';
import { aim, locate, passThrough } from './aim.ts';
import { isFileInput, saveLink, upload } from './files.ts';
import { readSheetsEarly } from './floating.ts';
import { introduce, lift, listenForFrames, maskFrames, tokensOf } from './frames.ts';
import { startKey } from './keys.ts';
import { forgetPass } from './pass.ts';
import { readBack } from './read-back.ts';
import { read } from './reader.ts';
import { focus, scan } from './scan.ts';
import { playInput } from './script-input.ts';
import { scroll } from './scroll.ts';
import { showsText } from './search.ts';
import { select } from './select.ts';
import { matchSelector, selectorFault } from './selectors.ts';
import { snapshot } from './snapshot.ts';
import { checkValue, readyForKey, startTyping } from './typing.ts';
import { inspect, lend, reread, unchanged } from './uids.ts';
import { disarm, installVeto, pointerState, sendReceiptsTo } from './veto.ts';
import { parsed } from './waits.ts';

const api: PageApi = {
  parsed,
  scan,
  read,
  showsText,
  focus,
  snapshot,
  selectorFault,
  matchSelector,
  inspect,
  unchanged,
  reread,
  lend,
  introduce,
  tokensOf,
  lift,
  passThrough,
  maskFrames,
  aim,
  locate,
  startTyping,
  checkValue,
  readyForKey,
  pointerState,
  startKey,
  select,
  upload,
  isFileInput,
  scroll,
  saveLink,
  playInput,
  disarm,
  readBack,
  beginStep,
  quiet,
  effect,
};

async function answer({ id, method, args }: PageRequest): Promise<PageMessage> {
  try {
    forgetPass();
    return { id, result: await Reflect.apply(api[method], undefined, args) };
  } catch (error) {
    return { id, error: String(error) };
  } finally {
    forgetPass();
  }
}

export function serve(): void {
  installVeto();
  readSheetsEarly();
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== PAGE_PORT) return;
    let open = true;
    const send = (message: PageMessage): void => {
      if (open) port.postMessage(message);
    };
    listenForFrames();
    let stopWatching: (() => void) | undefined;
    sendReceiptsTo((receipt) => send({ receipt }));
    port.onMessage.addListener(async (request: PageRequest) => {
      // Not while the page is parsed, which would make every container look as if it changed by itself.
      if (request.method !== 'parsed') stopWatching ??= watchActivity();
      send(await answer(request));
    });
    port.onDisconnect.addListener(() => {
      open = false;
      stopWatching?.();
      // If the worker has stopped, this starts it again now; its alarm would take up to 30 s.
      if (chrome.runtime?.id) chrome.runtime.connect({ name: 'wake' });
    });
  });
}
