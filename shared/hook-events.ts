/** The events through which the page script questions the hook. A cancelled probe means yes. */
export const HOOK_EVENTS = {
  /** On an element, the document or the window: does script listen for any of these here, and for which? */
  anything: 'tabhand-anything',
  hover: 'tabhand-hover',
  drops: 'tabhand-drops',
  touches: 'tabhand-touches',
  clicks: 'tabhand-clicks',
  keys: 'tabhand-keys',
  wheel: 'tabhand-wheel',
  /** On the window: is the hook there, and are timers that input started still to run? */
  present: 'tabhand-present',
  busy: 'tabhand-busy',
  /** Sent by the hook when the last such timer has run. */
  idle: 'tabhand-idle',
  /** A frame's introduction, which the hook has kept from the page's own message handlers. */
  frame: 'tabhand-frame',
} as const;

/** Starts the message with which a frame introduces itself to its parent. */
export const TOKEN_PREFIX = 'tabhand-frame:';

export function isIntroduction({ data }: MessageEvent): boolean {
  return typeof data === 'string' && data.startsWith(TOKEN_PREFIX);
}

/** The probe that a listener for each of these events answers. */
export const PROBE_OF_EVENT: ReadonlyMap<string, string> = new Map([
  ...['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'].map(
    (type) => [type, HOOK_EVENTS.clicks] as const,
  ),
  ...['keydown', 'keypress'].map((type) => [type, HOOK_EVENTS.keys] as const),
  ...['mouseenter', 'mouseover', 'pointerenter'].map((type) => [type, HOOK_EVENTS.hover] as const),
  ...['drop', 'dragover'].map((type) => [type, HOOK_EVENTS.drops] as const),
  ['touchmove', HOOK_EVENTS.touches],
  ['wheel', HOOK_EVENTS.wheel],
]);
