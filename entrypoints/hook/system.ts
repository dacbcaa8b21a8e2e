// Keeps the page from the user's clipboard and from system dialogs, for as long as the page script takes their place.
import { type Clipping, type SystemAnswers, type SystemRequest, WORK_EVENTS } from '../../shared/hook-work.ts';
import { addEventListener, dispatchEvent, Event, Reflect, removeEventListener } from './builtins.ts';

/** Undefined if the page script leaves the matter to the browser. */
export function ask<Kind extends SystemRequest['kind']>(
  request: SystemRequest & { kind: Kind },
): SystemAnswers[Kind] | undefined {
  let answer: SystemAnswers[Kind] | undefined;
  const hear = (event: Event): void => (answer = JSON.parse((event as CustomEvent).detail));
  addEventListener(WORK_EVENTS.answer, hear);
  dispatchEvent(new CustomEvent(WORK_EVENTS.request, { detail: JSON.stringify(request) }));
  removeEventListener(WORK_EVENTS.answer, hear);
  return answer;
}

/** `standIn` returns undefined to let the browser's own method run. */
function replace<Args extends unknown[]>(
  holder: object | undefined,
  method: string,
  standIn: (...args: Args) => unknown,
): void {
  const original: unknown = holder && Reflect.get(holder, method);
  if (!holder || typeof original !== 'function') return;
  const apply = (target: typeof original, self: unknown, args: Args): unknown =>
    standIn(...args) ?? Reflect.apply(target, self, args);
  Reflect.set(holder, method, new Proxy(original, { apply }));
}

async function copyItems([item]: ClipboardItem[]): Promise<void> {
  const types = item?.types.filter((type) => type.startsWith('text/')) ?? [];
  const parts = await Promise.all(types.map(async (type) => [type, await (await item?.getType(type))?.text()]));
  ask({ kind: 'copy', clip: Object.fromEntries(parts) });
}

/** Chrome aborts a picker that the debugger intercepts, so the page gets handles that can only be read. */
function handleOf(file: File): unknown {
  const permission = async ({ mode = 'read' } = {}): Promise<string> => (mode === 'read' ? 'granted' : 'denied');
  const handle = {
    kind: 'file',
    name: file.name,
    getFile: async () => file,
    isSameEntry: async (other: unknown) => other === handle,
    queryPermission: permission,
    requestPermission: permission,
    createWritable: () => Promise.reject(new DOMException('The file may only be read.', 'NotAllowedError')),
  };
  return Object.setPrototypeOf(handle, FileSystemFileHandle.prototype);
}

async function pickedHandles(filesDue: boolean): Promise<unknown[]> {
  const arrival = (hear: (event: Event) => void): void => addEventListener(WORK_EVENTS.files, hear, { once: true });
  const files: File[] = filesDue ? ((await new Promise(arrival)) as CustomEvent).detail : [];
  if (files.length === 0) throw new DOMException('The user aborted a request.', 'AbortError');
  return files.map(handleOf);
}

export function standInForSystem(): void {
  const clipboard = navigator.clipboard && Object.getPrototypeOf(navigator.clipboard);
  const pasted = (): Clipping | undefined => ask({ kind: 'paste' });
  replace(
    clipboard,
    'writeText',
    (text: unknown) => ask({ kind: 'copy', clip: { 'text/plain': String(text) } }) && Promise.resolve(),
  );
  replace(clipboard, 'write', (items: ClipboardItem[]) => pasted() && copyItems(items));
  replace(clipboard, 'readText', () => {
    const clip = pasted();
    return clip && Promise.resolve(clip['text/plain'] ?? '');
  });
  replace(clipboard, 'read', () => {
    const clip = pasted();
    const parts = Object.entries(clip ?? {}).map(([type, text]) => [type, new Blob([text], { type })]);
    return clip && Promise.resolve(parts.length > 0 ? [new ClipboardItem(Object.fromEntries(parts))] : []);
  });
  replace(window, 'showOpenFilePicker', ({ multiple = false } = {}) => {
    const filesDue = ask({ kind: 'pick', multiple });
    return filesDue === undefined ? undefined : pickedHandles(filesDue);
  });
  // A page may print as it loads, before the page script has started, or in a frame that never gets one.
  replace(window, 'print', () => {
    const taken = ask({ kind: 'print' });
    if (taken === false) return undefined;
    if (!taken) addEventListener(WORK_EVENTS.printed, (probe) => probe.preventDefault(), { once: true });
    for (const type of ['beforeprint', 'afterprint']) dispatchEvent(new Event(type));
    return true;
  });
}
