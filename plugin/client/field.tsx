import { Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { FormField } from '../web/protocol.ts';
import type { Words } from './words.ts';

export interface FieldProps {
  field: FormField;
  value: string;
  words: Words;
  onEdit: (value: string) => void;
  disabled?: boolean;
  placeholder?: string;
  /** What the user must know about the value that is shown. */
  note?: string;
  /** A button beside the control. */
  action?: ReactNode;
}

export function Field({ field, value, words, onEdit, disabled, placeholder, note, action }: FieldProps): ReactElement {
  const id = useId();
  const [label, hint] = words.fields[field.key];
  const control = {
    id,
    name: field.key,
    value,
    disabled,
    'aria-describedby': `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onEdit(event.target.value),
  };
  return (
    <div className="tabhand-field">
      <div>
        <label htmlFor={id}>{label}</label>
        <div id={`${id}-hint`} aria-live="polite">
          <p className="tabhand-hint">{hint}</p>
          {note && <p className="tabhand-note">{note}</p>}
        </div>
      </div>
      <div className="tabhand-entry">
        {field.kind === 'choice' && (
          <span className="tabhand-choice">
            <select {...control}>
              {field.options.map((option) => (
                <option key={option} value={option}>
                  {words.options[option]}
                </option>
              ))}
            </select>
          </span>
        )}
        {field.kind === 'text' && <Input {...control} autoComplete="off" spellCheck={false} />}
        {field.kind === 'secret' && (
          <Input {...control} type="password" autoComplete="new-password" placeholder={placeholder} />
        )}
        {action}
      </div>
    </div>
  );
}
