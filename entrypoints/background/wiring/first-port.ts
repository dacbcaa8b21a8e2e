// The worker's first module, so that the bridge's process starts while the rest of the worker loads.
import { NATIVE_HOST_NAME } from '../../../shared/identity.ts';

const unused = [chrome.runtime.connectNative(NATIVE_HOST_NAME)];

export function openPort(): chrome.runtime.Port {
  return unused.pop() ?? chrome.runtime.connectNative(NATIVE_HOST_NAME);
}
