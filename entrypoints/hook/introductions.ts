import { HOOK_EVENTS, isIntroduction } from '../../shared/hook-events.ts';
import { listen } from '../../shared/window-events.ts';
import { dispatchEvent } from './builtins.ts';

/** Many pages parse every message that they get, and would throw on ours. */
export function divertIntroductions(): void {
  listen(
    'message',
    (event: MessageEvent) => {
      if (!isIntroduction(event)) return;
      event.stopImmediatePropagation();
      dispatchEvent(new MessageEvent(HOOK_EVENTS.frame, { data: event.data, source: event.source }));
    },
    true,
  );
}
