import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type FormEvent, type ReactElement, useState } from 'react';
import type { UserInput } from '../../shared/panel.ts';
import type { Sight } from '../web/protocol.ts';
import type { Words } from './words.ts';

interface Props {
  sight: Sight | undefined;
  words: Words;
  give: (input: UserInput) => void;
}

/** Back, Reload and the address, which takes a sign-in link from a mail. */
export function Toolbar({ sight, words, give }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();

  function go(event: FormEvent): void {
    event.preventDefault();
    if (typed?.trim()) give({ type: 'address', text: typed });
    setTyped(undefined);
  }

  return (
    <form className="tabhand-bar" onSubmit={go}>
      <Button type="button" variant="outline" size="sm" onClick={() => give({ type: 'back' })}>
        {words.back}
      </Button>
      <Button type="button" variant="outline" size="sm" onClick={() => give({ type: 'reload' })}>
        {words.reload}
      </Button>
      <input
        className="tabhand-address"
        aria-label={words.address}
        value={typed ?? sight?.page?.url ?? ''}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(undefined)}
      />
    </form>
  );
}

/** Shown once there are two tabs, as when a sign-in goes on in a pop-up. */
export function TabStrip({ sight, words, give }: Props): ReactElement | null {
  if (!sight || sight.tabs.length < 2) return null;
  return (
    <ul className="tabhand-tabs" aria-label={words.tabs}>
      {sight.tabs.map(({ id, title, url }) => (
        <li key={id} aria-current={id === sight.page?.id}>
          <button type="button" title={url} onClick={() => give({ type: 'selectTab', tab: id })}>
            {title || url}
          </button>
          <button type="button" aria-label={words.closeTab} onClick={() => give({ type: 'closeTab', tab: id })}>
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}
