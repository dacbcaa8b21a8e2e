import { type ReactElement, type ReactNode, useState } from 'react';
import icon from '../icon.svg' with { type: 'text' };
import type { Words } from './words.ts';

const ICON_URL = `data:image/svg+xml,${encodeURIComponent(icon)}`;

/** The plugin's card, for the releases that do not draw one from the package's title, description and icon. */
export function Card({ words, children }: { words: Words; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <li className="tabhand tabhand-card">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <img src={ICON_URL} alt="" />
          <span>
            <strong>{words.title}</strong>
            <span>{words.description}</span>
          </span>
        </summary>
        {open && children}
      </details>
    </li>
  );
}
