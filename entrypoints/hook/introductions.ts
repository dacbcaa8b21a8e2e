import { HOOK_EVENTS, isIntroduction } from '../../shared/hook-events.ts';

/** Many pages parse every message that they get, and would throw on ours. */
export function divertIntroductions(): void {
  addEventListener(
    'message',
    (event) => {
      if (!isIntroduction(event)) return;
      event.stopImmediatePropagation();
      dispatchEvent(new MessageEvent(HOOK_EVENTS.frame, { data: event.data, source: event.source }));
    },
    true,
  );
}
