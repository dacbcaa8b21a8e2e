import { type RefObject, useEffect, useState } from 'react';
import type { Ask, Sight } from '../web/protocol.ts';

/** How often a hidden view looks whether it has come into sight, and a view with no page whether one has opened. */
const REST_MS = 250;

/** Scrolled out of its pane counts as in sight: it is back too quickly for the recording to start again. */
function isInSight(element: Element | null): boolean {
  const modal = document.querySelector(':modal');
  return !document.hidden && Boolean(element?.getClientRects().length) && (!modal || modal.contains(element));
}

/** Follows the page while `view` is in sight, with at most one screen in each `gapMs`. The last screen is kept. */
export function useSight(
  ask: Ask,
  sessionId: string,
  view: RefObject<Element>,
  gapMs: number,
): { sight?: Sight; error?: string } {
  const [state, setState] = useState<{ sight?: Sight; error?: string }>({});

  useEffect(() => {
    let mounted = true;
    let timer: number | undefined;
    let last: Sight | undefined;
    async function follow(): Promise<void> {
      const started = performance.now();
      let pauseMs = REST_MS;
      if (isInSight(view.current)) {
        try {
          const next = await ask('watch', { sessionId, after: last?.screen?.id });
          const kept = next?.page?.id === last?.page?.id ? last?.screen : undefined;
          last = next ? { ...next, screen: next.screen ?? kept } : undefined;
          if (next) pauseMs = gapMs - (performance.now() - started);
          setState({ sight: last });
        } catch (error) {
          setState({ sight: last, error: (error as Error).message });
        }
      }
      if (mounted) timer = window.setTimeout(follow, pauseMs);
    }
    void follow();
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  }, [ask, sessionId, view, gapMs]);

  return state;
}
