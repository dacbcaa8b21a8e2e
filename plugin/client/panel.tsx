import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ReactElement, useCallback, useState } from 'react';
import type { Ask, PanelView } from '../web/protocol.ts';
import { usePolled } from './use-polled.ts';
import type { Words } from './words.ts';

/** The state is read from the host's memory, so it can be asked for often. */
const STATE_INTERVAL_MS = 500;

/** Each picture takes a turn in the agent's own browser. */
const PICTURE_INTERVAL_MS = 1000;

interface Props {
  sessionId: string;
  ask: Ask;
  words: Words;
}

function stateOf({ working, stopReason = 'completed' }: PanelView): 'working' | 'idle' | 'stopped' | 'failed' {
  if (working) return 'working';
  if (stopReason === 'completed') return 'idle';
  return stopReason === 'aborted' ? 'stopped' : 'failed';
}

export function Panel({ sessionId, ask, words }: Props): ReactElement {
  const loadView = useCallback(() => ask('panel', { sessionId }), [ask, sessionId]);
  const { value: view, error } = usePolled(loadView, STATE_INTERVAL_MS);
  const [pressError, setPressError] = useState<string>();
  const fault = error ?? pressError;

  function press(button: 'stop' | 'close'): void {
    setPressError(undefined);
    ask(button, { sessionId }).catch((failure: Error) => setPressError(failure.message));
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
            <Button variant="outline" size="sm" disabled={!view.working} onClick={() => press('stop')}>
              {words.stop}
            </Button>
            <Button variant="outline" size="sm" disabled={!view.held || view.working} onClick={() => press('close')}>
              {words.close}
            </Button>
          </header>
          {view.instruction && <p className="tabhand-task">{view.instruction}</p>}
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
    </section>
  );
}

function Picture({ sessionId, ask, words }: Props): ReactElement {
  const load = useCallback(() => ask('picture', { sessionId }), [ask, sessionId]);
  const { value } = usePolled(load, PICTURE_INTERVAL_MS);
  if (!value?.base64) return <p className="tabhand-empty">{value?.fault && `${words.noPicture} ${value.fault}`}</p>;
  return (
    <div className="tabhand-picture">
      <img src={`data:image/jpeg;base64,${value.base64}`} alt={words.picture} />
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
