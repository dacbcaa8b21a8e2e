import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import type { Ask } from '../web/protocol.ts';
import { TakeOver } from './take-over.tsx';
import { usePolled } from './use-polled.ts';
import type { Words } from './words.ts';

const INTERVAL_MS = 500;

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
  const summons = view?.summons;
  const lastSummons = useRef(summons);
  const [takingOver, setTakingOver] = useState(false);

  useEffect(() => {
    if (open && wasOpen.current === false) onFirstPage();
    wasOpen.current = open;
  }, [open, onFirstPage]);

  useEffect(() => {
    if (summons === undefined) return;
    if (summons > (lastSummons.current ?? summons)) setTakingOver(true);
    lastSummons.current = summons;
  }, [summons]);

  if (!view?.elapsed && !view?.withUser && !takingOver) return null;
  // If a press does not arrive, its button stays.
  const stop = (): void => void ask('stop', { sessionId }).catch(() => undefined);
  const handBack = (): void => void ask('hold', { sessionId, held: false }).catch(() => undefined);
  return (
    <span className="tabhand tabhand-control">
      {view?.withUser && (
        <>
          <Button variant="primary" size="sm" title={view.ask} onClick={() => setTakingOver(true)}>
            {words.takeOver}
          </Button>
          <Button variant="outline" size="sm" onClick={handBack}>
            {words.handBack}
          </Button>
        </>
      )}
      {view?.elapsed && (
        <Button variant="outline" size="sm" title={view.instruction} onClick={stop}>
          <span className="tabhand-busy">{words.stopTask}</span>
        </Button>
      )}
      {takingOver && <TakeOver sessionId={sessionId} ask={ask} words={words} onClose={() => setTakingOver(false)} />}
    </span>
  );
}
