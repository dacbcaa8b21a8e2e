// What a control holds: its value, states and options.
import type { RowState } from '../../../shared/table.ts';
import { oneLine } from '../../../shared/text.ts';
import { isBareChooser } from './chooser.ts';
import { shellsOf } from './custom-select.ts';
import { perPass, styleOf } from '../dom/pass.ts';
import { declaredRole, isInput, isSetField, isTextField, popupIn } from './roles.ts';
import { isSecret } from './secrecy.ts';
import { declaredStates, markedStates } from './states.ts';
import { isEditor, textOf } from '../dom/text.ts';
import { matches } from '../dom/tree.ts';

/** Everything that a field holds, secret or not. */
export function heldText(field: Element): string {
  if (isInput(field, 'checkbox', 'radio')) return field.checked ? 'checked' : 'not checked';
  if (isInput(field, 'file')) return Array.from(field.files ?? [], (file) => file.name).join(', ');
  if (isTextField(field) || isSetField(field)) return field.value;
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, (option) => option.label).join(', ');
  return isEditor(field) ? editorText(field as HTMLElement) : (field.ariaChecked ?? '');
}

/** Editors draw their placeholder inside the editable area. */
function editorText(editor: HTMLElement): string {
  const placeholder = editor.querySelector<HTMLElement>(
    '[contenteditable=false][aria-hidden=true], [data-slate-placeholder]',
  );
  const text = editor.innerText;
  return placeholder?.innerText.trim() === text.trim() ? '' : text;
}

/** A custom select keeps its input empty and draws the choice beside it. */
function drawnChoice(input: Element): string {
  for (const wrapper of shellsOf(input)) {
    if (wrapper.localName === 'label' || wrapper.querySelector('label')) break;
    const text = textOf(wrapper, { limit: 120, skip: (inner) => matches(inner, 'button, [role=listbox]') });
    const drawsChoice = styleOf(wrapper).position !== 'static' || wrapper.querySelector(':scope > [role=group]');
    if (drawsChoice && /[^\s~–-]/.test(text)) return text;
  }
  return '';
}

export function valueOf(element: Element): string {
  if (isInput(element, 'checkbox', 'radio') || element.ariaChecked) return '';
  if (element instanceof HTMLMediaElement) return element.paused ? 'paused' : 'playing';
  const role = declaredRole(element);
  const held = heldText(element) || element.ariaValueText || element.ariaValueNow;
  if (held) return held;
  // A handle with no ARIA value has only its place on the track.
  if (role === 'slider') return /(?:left|bottom): *([\d.]+%)/.exec(element.getAttribute('style') ?? '')?.[1] ?? '';
  if (matches(element, 'input')) return role === 'combobox' ? drawnChoice(element) : '';
  if (isBareChooser(element)) return textOf(element, { limit: 200 });
  if ((role !== 'combobox' && role !== 'textbox') || isEditor(element)) return '';
  const popup = popupIn(element);
  return textOf(element, { limit: 200, skip: (inner) => inner === popup });
}

/** The states that an accessibility tree has too. */
export function plainStates(element: Element): RowState[] {
  const states = declaredStates(element);
  if (isSecret(element)) states.push(heldText(element) ? 'filled' : 'empty');
  if (element.ariaInvalid === 'true' || element.matches(':user-invalid')) states.push('invalid');
  return states;
}

/** All the states that a step's guard holds it to. */
export function statesOf(element: Element): RowState[] {
  return allStatesOf(element).slice();
}

const allStatesOf = perPass((element: Element): RowState[] => {
  const states = plainStates(element);
  return [...states, ...markedStates(element, states)];
});

export function rangeOf(slider: Element): string | undefined {
  if (declaredRole(slider) !== 'slider') return undefined;
  const [least, most] = isInput(slider, 'range')
    ? [slider.min || '0', slider.max || '100']
    : [slider.ariaValueMin ?? '0', slider.ariaValueMax ?? '100'];
  return oneLine(`${least} to ${most}`, 40);
}

/** Options with the same label are told apart by their groups. */
export const optionLabels = perPass((select: HTMLSelectElement): string[] => {
  const labels = Array.from(select.options, (option) => oneLine(option.label, 120));
  if (!select.querySelector('optgroup')) return labels;
  const twins = Map.groupBy(labels, (label) => label);
  return labels.map((label, index) => {
    const group = twins.get(label)?.length !== 1 && select.options[index]?.closest('optgroup')?.label;
    return group ? oneLine(`${group}: ${label}`, 120) : label;
  });
});

export function canChoose(option: HTMLOptionElement): boolean {
  return !option.matches(':disabled') && !option.hidden;
}
