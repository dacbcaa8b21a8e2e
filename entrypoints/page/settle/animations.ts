// Which animations a step waits for.

/** Animations of anything else only repaint: they do not change what a table holds or where. */
const MOVING_PROPERTY =
  /opacity|transform|translate|scale|rotate|visibility|display|height|width|left|right|top|bottom|margin|padding|grid|flex|clip/i;

/** Ripples, ticks and underlines are empty elements or pseudo-elements. */
function movesContent({ target, pseudoElement }: KeyframeEffect): boolean {
  if (pseudoElement || !target) return false;
  return Boolean(target.textContent?.trim() || target.querySelector('slot, input, button, iframe'));
}

/** Whether it shows, hides or moves content, and ends within `ms`. */
export function affectsTable({ effect, playState, timeline, currentTime }: Animation, ms: number): boolean {
  if (playState !== 'running' || timeline !== document.timeline || !(effect instanceof KeyframeEffect)) return false;
  if (Number(effect.getComputedTiming().endTime) - Number(currentTime) > ms || !movesContent(effect)) return false;
  const properties = effect.getKeyframes().flatMap(Object.keys);
  return properties.some((name) => MOVING_PROPERTY.test(name) && !/^(border|outline)/.test(name));
}

export function untilFinished(running: Animation[], ms: number): Promise<unknown> {
  const deadline = new Promise((resolve) => setTimeout(resolve, ms));
  return Promise.race([Promise.allSettled(running.map(({ finished }) => finished)), deadline]);
}
