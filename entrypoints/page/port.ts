// Answers the service worker's calls.
import { PAGE_PORT, type PageApi, type PageMessage, type PageRequest } from '../../shared/page-api.ts';
import { noticeSecrets, sendSecretsTo } from './describe/secret-values.ts';
import { forgetSearches } from './dom/kept-searches.ts';
import { forgetPass } from './dom/pass.ts';
import { parsed } from './dom/waits.ts';
import { setWorker } from './dom/worker.ts';
import { focus } from './guard/focus.ts';
import { takeRewrites } from './guard/typed-value.ts';
import { changes, reread } from './guard/verify.ts';
import { disarm, installVeto, pointerState, releasePoint } from './guard/veto.ts';
import { aim, locate, passThrough } from './input/aim.ts';
import { addFilePart } from './input/arrived-files.ts';
import { callTool } from './input/call-tool.ts';
import { setClipboard } from './input/clipboard.ts';
import { nextDropPoint, planDrop } from './input/drop.ts';
import { saveLink, upload, uploadWay } from './input/files.ts';
import { answersOnlyTouch } from './input/lift.ts';
import { targetAt } from './input/place.ts';
import { tickOf } from './input/read-back.ts';
import { playInput } from './input/script-input.ts';
import { scroll } from './input/scroll.ts';
import { offerFiles, reportEarlyPrint, serveHook } from './input/system.ts';
import { typingApi } from './input/typing-api.ts';
import { introduce, lift, listenForFrames, maskFrames, tokensOf } from './layout/frames.ts';
import { matchSelector, selectorFault } from './native/selectors.ts';
import { snapshot } from './native/snapshot.ts';
import { inspect, lend } from './native/uids.ts';
import { readApi } from './read/api.ts';
import { pictureApi } from './read/picture.ts';
import { beginStep, effect, lateWork, quiet, watchActivity } from './settle/activity.ts';
import { watchHands } from './settle/hands.ts';
import { searchEarly } from './table/early.ts';
import { tableWithToolsApi } from './table/tool-rows.ts';

const api: PageApi = {
  ...tableWithToolsApi,
  ...readApi,
  ...typingApi,
  ...pictureApi,
  parsed,
  focus,
  snapshot,
  selectorFault,
  matchSelector,
  inspect,
  changes,
  reread,
  tickOf,
  lend,
  introduce,
  tokensOf,
  lift,
  passThrough,
  maskFrames,
  aim,
  locate,
  pointerState,
  releasePoint,
  addFilePart,
  upload,
  uploadWay,
  targetAt,
  planDrop,
  nextDropPoint,
  answersOnlyTouch,
  callTool,
  scroll,
  saveLink,
  playInput,
  disarm,
  takeRewrites,
  beginStep,
  quiet,
  effect,
  lateWork,
  setClipboard,
  offerFiles,
};

/** The calls that give page text, in which a secret may be repeated. */
const READINGS: (keyof PageApi)[] = ['scan', 'read', 'snapshot', 'focus'];

async function answer({ id, method, args }: PageRequest): Promise<PageMessage> {
  try {
    forgetPass();
    if (READINGS.includes(method)) noticeSecrets();
    return { id, result: await Reflect.apply(api[method], undefined, args) };
  } catch (error) {
    return { id, error: String(error) };
  } finally {
    forgetPass();
  }
}

export function serve(): void {
  let latest: chrome.runtime.Port | undefined;
  watchHands();
  installVeto();
  serveHook();
  searchEarly();
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== PAGE_PORT) return;
    let open = true;
    const send = (message: PageMessage): void => {
      if (open) port.postMessage(message);
    };
    listenForFrames();
    let stopWatching: (() => void) | undefined;
    setWorker(send);
    latest = port;
    reportEarlyPrint();
    const stopNoticing = sendSecretsTo((secret) => send({ secret }));
    port.onMessage.addListener(async (request: PageRequest) => {
      // Not while the page is parsed, which would make every container look as if it changed by itself.
      if (request.method !== 'parsed') stopWatching ??= watchActivity();
      send(await answer(request));
    });
    port.onDisconnect.addListener(() => {
      open = false;
      if (latest === port) setWorker(undefined);
      stopWatching?.();
      stopNoticing();
      forgetSearches();
      // If the worker has stopped, this starts it again now; its alarm would take up to 30 s.
      if (chrome.runtime?.id) chrome.runtime.connect({ name: 'wake' });
    });
  });
}
