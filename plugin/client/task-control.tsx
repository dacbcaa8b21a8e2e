import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ReactElement, useCallback, useEffect, useRef } from 'react';
import type { Ask } from '../web/protocol.ts';
import { usePolled } from './use-polled.ts';
import type { Words } from './words.ts';

const INTERVAL_MS = 1000;

interface Props {
  sessionId: string;
  ask: Ask;
  words: Words;
  /** Called when the conversation opens its first page while the user is looking at it. */
  onFirstPage: () => void;
}

/** DSH's own stop button does not reach a subagent, and is gone once the conversation has handed over. */
export function TaskControl({ sessionId, ask, words, onFirstPage }: Props): ReactElement | null {
  const load = useCallback(() => ask('panel', { sessionId }), [ask, sessionId]);
  const { value: view } = usePolled(load, INTERVAL_MS);
  const open = view?.open;
  const wasOpen = useRef(open);

  useEffect(() => {
    if (open && wasOpen.current === false) onFirstPage();
    wasOpen.current = open;
  }, [open, onFirstPage]);

  if (!view?.elapsed) return null;
  // If the stop does not arrive, the button stays.
  const stop = (): void => void ask('stop', { sessionId }).catch(() => undefined);
  return (
    <span className="tabhand tabhand-control">
      <Button variant="outline" size="sm" title={view.instruction} onClick={stop}>
        <span className="tabhand-busy">{words.stopTask}</span>
      </Button>
    </span>
  );
}
