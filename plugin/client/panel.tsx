import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ReactElement, useCallback, useRef, useState } from 'react';
import type { Ask, PanelView } from '../web/protocol.ts';
import { TakeOver } from './take-over.tsx';
import { usePolled } from './use-polled.ts';
import { useSight } from './use-sight.ts';
import type { Words } from './words.ts';

const STATE_INTERVAL_MS = 500;

/** Ten screens a second are enough to follow an agent. */
const GAP_MS = 100;

interface Props {
  sessionId: string;
  ask: Ask;
  words: Words;
}

type State = 'withUser' | 'working' | 'idle' | 'stopped' | 'failed';

function stateOf({ withUser, working, stopReason = 'completed' }: PanelView): State {
  if (withUser) return 'withUser';
  if (working) return 'working';
  if (stopReason === 'completed') return 'idle';
  return stopReason === 'aborted' ? 'stopped' : 'failed';
}

export function Panel({ sessionId, ask, words }: Props): ReactElement {
  const loadView = useCallback(() => ask('panel', { sessionId }), [ask, sessionId]);
  const { value: view, error } = usePolled(loadView, STATE_INTERVAL_MS);
  const [pressError, setPressError] = useState<string>();
  const [takingOver, setTakingOver] = useState(false);
  const fault = error ?? pressError;

  function press(request: Promise<unknown>): void {
    setPressError(undefined);
    request.catch((failure: Error) => setPressError(failure.message));
  }

  return (
    <section className="tabhand tabhand-panel" aria-label={words.browser}>
      {fault && (
        <p className="tabhand-error" role="alert">
          {error && words.unreachable} {fault}
        </p>
      )}
      {view && (
        <>
          <header className="tabhand-bar">
            <span className="tabhand-state" data-state={stateOf(view)}>
              <span role="status">{words[stateOf(view)]}</span> {view.elapsed}
            </span>
            <span className="tabhand-address" title={view.page?.title}>
              {view.page?.url}
            </span>
            <Button
              variant={view.withUser ? 'primary' : 'outline'}
              size="sm"
              disabled={!view.open}
              onClick={() => setTakingOver(true)}
            >
              {words.takeOver}
            </Button>
            {view.withUser && (
              <Button variant="outline" size="sm" onClick={() => press(ask('hold', { sessionId, held: false }))}>
                {words.handBack}
              </Button>
            )}
            <Button
              variant="outline"
              size="sm"
              disabled={!view.working}
              onClick={() => press(ask('stop', { sessionId }))}
            >
              {words.stop}
            </Button>
            <Button
              variant="outline"
              size="sm"
              disabled={!view.held || view.working}
              onClick={() => press(ask('close', { sessionId }))}
            >
              {words.close}
            </Button>
          </header>
          {view.instruction && <p className="tabhand-task">{view.instruction}</p>}
          {view.ask && (
            <p className="tabhand-ask">
              {words.asks} {view.ask}
            </p>
          )}
          {stateOf(view) === 'failed' && (
            <p className="tabhand-error tabhand-failure">
              {words.failures[view.stopReason!] ?? view.stopReason} {view.error}
            </p>
          )}
          <div className="tabhand-columns">
            <div className="tabhand-page">
              {view.open ? (
                <Picture sessionId={sessionId} ask={ask} words={words} />
              ) : (
                <p className="tabhand-empty">{view.held && !view.working ? words.noTab : words.empty}</p>
              )}
              {view.actions.length > 0 && <Actions actions={view.actions} words={words} />}
            </div>
            {view.page?.seen && (
              <div className="tabhand-seen">
                <h3>{words.table}</h3>
                <pre className="tabhand-table" tabIndex={0}>
                  {view.page.seen}
                </pre>
              </div>
            )}
          </div>
        </>
      )}
      {takingOver && <TakeOver sessionId={sessionId} ask={ask} words={words} onClose={() => setTakingOver(false)} />}
    </section>
  );
}

function Picture({ sessionId, ask, words }: Props): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  const { sight, error } = useSight(ask, sessionId, view, GAP_MS);
  const [screen, dialog] = [sight?.screen, sight?.page?.dialog];
  const absence = error ? `${words.noPicture} ${error}` : sight?.state === 'paused' ? words.paused : words.loading;
  return (
    <div ref={view} className="tabhand-picture" title={words.viewOnly}>
      {screen && !error ? (
        <img src={`data:image/jpeg;base64,${screen.base64}`} alt={words.picture} />
      ) : (
        !dialog && <p>{absence}</p>
      )}
      {dialog && (
        <div className="tabhand-dialog">
          <h3>{dialog.site ? `${words.signInTo} ${dialog.site}` : words.pageSays}</h3>
          <p>{dialog.message}</p>
        </div>
      )}
    </div>
  );
}

function Actions({ actions, words }: { actions: PanelView['actions']; words: Words }): ReactElement {
  return (
    <>
      <h3>{words.actions}</h3>
      <ol className="tabhand-actions">
        {actions.toReversed().map(({ at, ok, operation, text }, place) => (
          <li key={place} data-ok={ok}>
            <time>{new Date(at).toLocaleTimeString('en-GB')}</time>
            <span>
              {operation && <b>{words.operations[operation]} </b>}
              {text}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
