import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Ask } from '../web/protocol.ts';
import { InputQueue } from './input-queue.ts';
import { LEAVE_KEY } from './pass-input.ts';
import { RemotePage } from './remote-page.tsx';
import { TabStrip, Toolbar } from './toolbar.tsx';
import { useSight } from './use-sight.ts';
import type { Words } from './words.ts';

/** Thirty screens a second. */
const GAP_MS = 33;

interface Props {
  sessionId: string;
  ask: Ask;
  words: Words;
  /** The user has handed back, or has only put the page away. */
  onClose: () => void;
}

/** The page in the user's hands. It covers DSH, since a sidebar, or the room above a card, is too small to work in. */
export function TakeOver({ sessionId, ask, words, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState<string>();
  const [taken, setTaken] = useState(false);
  const queue = useMemo(
    () => new InputQueue((inputs) => ask('input', { sessionId, inputs }), setFault),
    [ask, sessionId],
  );
  const { sight, error } = useSight(ask, sessionId, dialog, GAP_MS);
  const held = sight?.state === 'held';

  useLayoutEffect(() => dialog.current!.showModal(), []);

  useEffect(() => {
    ask('hold', { sessionId, held: true }).catch((failure: Error) => setFault(failure.message));
  }, [ask, sessionId]);

  // The browser can also be handed back in the extension's popup, or be closed.
  useEffect(() => {
    if (held) setTaken(true);
    else if (taken) dialog.current!.close();
  }, [held, taken]);

  async function handBack(): Promise<void> {
    await queue.emptied();
    await ask('hold', { sessionId, held: false });
    dialog.current?.close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key !== LEAVE_KEY) return;
    event.preventDefault();
    dialog.current!.querySelector<HTMLElement>('header button:last-child')!.focus();
  }

  const parts = { sight, words, give: queue.give };
  const problem = fault ?? error ?? (sight?.state === 'paused' ? words.paused : undefined);
  return (
    <dialog
      ref={dialog}
      className="tabhand tabhand-take-over"
      aria-label={words.withUser}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onMouseDown={() => setFault(undefined)}
    >
      <header className="tabhand-bar">
        <div>
          <h2>{sight?.ask ? `${words.asks} ${sight.ask}` : words.withUser}</h2>
          <p className={problem ? 'tabhand-error' : 'tabhand-hint'} role="status">
            {problem ?? words.unseen}
          </p>
        </div>
        <Button variant="outline" size="sm" title={words.hideHint} onClick={() => dialog.current!.close()}>
          {words.hide}
        </Button>
        <Button
          variant="primary"
          size="sm"
          onClick={() => handBack().catch((failure: Error) => setFault(failure.message))}
        >
          {words.handBack}
        </Button>
      </header>
      <TabStrip {...parts} />
      <Toolbar {...parts} />
      <RemotePage {...parts} />
    </dialog>
  );
}
