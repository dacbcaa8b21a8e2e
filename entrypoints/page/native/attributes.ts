// What a snapshot prints after a role and a name.
import type { SnapshotNode } from '../../../shared/page-api.ts';
import type { RowState } from '../../../shared/table.ts';
import type { Control } from '../table/controls.ts';
import { plainStates, valueOf } from '../describe/fields.ts';
import { isDisabled, isField, isInput, isSetField } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { focusedElement, matches } from '../dom/tree.ts';

type Attributes = SnapshotNode['attributes'];

/** More than is printed, so that a secret in it is still whole when it is looked for. */
const MAX_VALUE_LENGTH = 4000;

/** The states that accessibility trees spell otherwise. They print nothing for a state that is merely absent. */
const SPELLINGS: Partial<Record<RowState, Attributes>> = {
  'partly checked': { checked: 'mixed' },
  'not checked': {},
  'not selected': {},
  'not pressed': {},
};

function present(attributes: Record<string, string | boolean | null | undefined>): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)) as Attributes;
}

/** Within the site an address is given from its root, which saves most of its length. */
function addressOf(element: Element, verbose: boolean): string | undefined {
  if (!(element instanceof HTMLAnchorElement) || !/^(https?|mailto|tel):/.test(element.href)) return undefined;
  const local = !verbose && element.origin === location.origin && element.href.startsWith(location.origin);
  return local ? element.href.slice(location.origin.length) : element.href;
}

export function controlAttributes({ element, role, cover }: Control, verbose: boolean): Attributes {
  const field = isField(element);
  return {
    ...present({
      type: (isSetField(element) || isInput(element, 'file')) && element.getAttribute('type'),
      value: !isSecret(element) && role !== 'region' && valueOf(element).slice(0, MAX_VALUE_LENGTH),
      url: addressOf(element, verbose),
    }),
    ...Object.assign({}, ...plainStates(element).map((state) => SPELLINGS[state] ?? { [state]: true })),
    ...present({
      clickable: role === 'clickable',
      draggable: role === 'draggable' || element.getAttribute('draggable') === 'true',
      scrollable: role === 'region',
      multiple: field && element.hasAttribute('multiple'),
      required: field && (element.hasAttribute('required') || element.ariaRequired === 'true'),
      readonly: field && (element.hasAttribute('readonly') || element.ariaReadOnly === 'true'),
      disabled: role !== 'region' && isDisabled(element),
      focused: element === focusedElement(),
      covered: cover !== undefined,
    }),
  };
}

export function structureAttributes(element: Element, role: string): Attributes {
  const gauge = element instanceof HTMLProgressElement || element instanceof HTMLMeterElement;
  return present({
    level: role === 'heading' && (element.ariaLevel ?? /\d/.exec(element.localName)?.[0]),
    value: gauge ? element.getAttribute('value') : (element.ariaValueText ?? element.ariaValueNow),
    modal: matches(element, ':modal, [aria-modal="true"]'),
  });
}

/** What helps to write a selector or a script. */
export function verboseAttributes(element: Element): Attributes {
  const named = ['id', 'name', 'class', 'placeholder', 'title'].map((name) => [name, element.getAttribute(name)]);
  return present({ tag: element.localName, ...Object.fromEntries(named) });
}

export function optionAttributes(option: HTMLOptionElement): Attributes {
  return present({
    value: option.value !== option.label && option.value,
    selected: option.selected,
    disabled: option.matches(':disabled'),
  });
}
