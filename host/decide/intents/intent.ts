// Reads a plain-language step such as `type "Lisbon" into "Destination"`. What it cannot read goes to a decider.
import type { Operation, Step } from '../../../shared/steps.ts';
import type { NamedStep } from './named-step.ts';

const QUOTED = /"((?:[^"\\]|\\.)*)"|“([^”]*)”|「([^」]*)」|`([^`]*)`|(?<![\p{L}\d])['‘](.*?)['’](?![\p{L}\d])/gsu;

/** Quoted text is set aside as `⟦0⟧`, so that no word in it is taken for part of the sentence. */
const SLOT = '⟦\\d+⟧';
const SLOTS = /⟦(\d+)⟧/g;

/** Text to type must be quoted: in `type the city into Destination`, "the city" is not the text. */
const TEXT = `(?<text>${SLOT}|-?\\d[\\d.]*|\\{\\{secret:[\\w.-]+\\}\\})`;
const NAME = '(?<name>.+)';
const KEY =
  '(?<key>(?:(?:control|ctrl|shift|alt|meta|cmd|mod)\\+)+\\S+|enter|return|tab|escape|esc|space|backspace|' +
  'arrow(?:up|down|left|right)|page(?:up|down)|f\\d\\d?|(?:delete|home|end)(?= key))';

/** A key, and as often a button. */
const KEY_OR_BUTTON = /^(?:press|hit) (?:delete|home|end|up|down|left|right)$/i;

const NEVER_TARGETED = /^(WAIT|BACK|FORWARD|RELOAD|\w+_DIALOG)$/;

/** The parts of a step that need no row to be worked out. */
export type Intent = NamedStep & Pick<Step, 'keys' | 'gone' | 'seconds'>;

const FORMS: [pattern: string, step: Intent][] = [
  [`(?<keys>(?:(?:control|ctrl|shift|alt|meta|cmd|mod)[ +-])+)click(?: on)? ${NAME}`, { operation: 'CLICK' }],
  [`drag (?<name>.+?) (?:to|onto|into) (?<to>.+)`, { operation: 'DRAG' }],
  [
    `wait (?:for|until) (?<text>${SLOT}) (?:is gone|has gone|goes|disappears|to go|to disappear)`,
    { operation: 'WAIT', gone: true },
  ],
  [`wait(?: for)? (?<seconds>[1-4]?\\d(?:\\.\\d)?|50) ?(?:s|secs?|seconds?)`, { operation: 'WAIT' }],
  [`double[ -]?click(?: on)? ${NAME}`, { operation: 'DOUBLE_CLICK' }],
  [`right[ -]?click(?: on)? ${NAME}`, { operation: 'RIGHT_CLICK' }],
  [`hover(?: over| on)? ${NAME}`, { operation: 'HOVER' }],
  [`(?:press|hit)(?: the)? ${KEY}(?: key)?(?: (?:in|on) ${NAME})?`, { operation: 'PRESS_KEY' }],
  [`(?:type|enter|write) ${TEXT} (?:into|in) ${NAME}`, { operation: 'TYPE_TEXT' }],
  [`(?:type (?:into|in)|fill(?: in)?) (?<name>.+?)(?: with ${TEXT})?`, { operation: 'TYPE_TEXT' }],
  [`(?:insert|append) ${TEXT}(?: (?:into|in|to) ${NAME})?`, { operation: 'INSERT_TEXT' }],
  [`(?:highlight|select(?: the)? (?:text|words?)) ${TEXT} in ${NAME}`, { operation: 'SELECT_TEXT' }],
  [`clear ${NAME}`, { operation: 'TYPE_TEXT', text: '' }],
  [`(?:select|choose|pick) ${TEXT} (?:in|from|for) ${NAME}`, { operation: 'SELECT' }],
  [`(?:check|tick|turn on) ${NAME}`, { operation: 'CLICK', checked: true }],
  [`(?:uncheck|untick|turn off) ${NAME}`, { operation: 'CLICK', checked: false }],
  [`(?:click|tap|press|open)(?: on)? ${NAME}`, { operation: 'CLICK' }],
  [`scroll down(?: in ${NAME})?`, { operation: 'SCROLL_DOWN' }],
  [`scroll up(?: in ${NAME})?`, { operation: 'SCROLL_UP' }],
  [`scroll left(?: in ${NAME})?`, { operation: 'SCROLL_LEFT' }],
  [`scroll right(?: in ${NAME})?`, { operation: 'SCROLL_RIGHT' }],
  [`wait(?: for (?<text>${SLOT}))?`, { operation: 'WAIT' }],
  ['go back', { operation: 'BACK' }],
  ['go forward', { operation: 'FORWARD' }],
  ['(?:reload|refresh) the page|reload', { operation: 'RELOAD' }],
  [`accept(?: the)? dialog(?: with ${TEXT})?`, { operation: 'ACCEPT_DIALOG' }],
  ['dismiss(?: the)? dialog', { operation: 'DISMISS_DIALOG' }],
  [`(?:点击|单击) ?${NAME}`, { operation: 'CLICK' }],
  [`勾选 ?${NAME}`, { operation: 'CLICK', checked: true }],
  [`取消勾选 ?${NAME}`, { operation: 'CLICK', checked: false }],
  [`在 ?(?<name>${SLOT}) ?[中里]?(?:输入|填写) ?${TEXT}`, { operation: 'TYPE_TEXT' }],
  [`在 ?(?<name>${SLOT}) ?[中里]?选择 ?${TEXT}`, { operation: 'SELECT' }],
];

/** Words for a role. The vaguer ones rule nothing out; the operation already does. */
const ROLES: Record<string, string | undefined> = {
  button: 'button',
  link: 'link',
  checkbox: 'checkbox',
  radio: 'radio',
  switch: 'switch',
  tab: 'tab',
  option: 'option',
  field: undefined,
  box: undefined,
  textbox: undefined,
  input: undefined,
  dropdown: undefined,
};
const ROLE = Object.keys(ROLES).join('|');
const NAMING = new RegExp(
  `^(?:the )?(?:(?<before>${ROLE}) )?(?<label>${SLOT}|[^⟦]+?)(?: (?<after>${ROLE}))?` +
    `(?: (?:in|for|of|near|next to|beside) (?:the )?(?<context>${SLOT})(?: row| card)?)?$`,
  'i',
);

/** With `operation`, a bare name such as `the Search button` is enough. */
export function parseIntent(intent: string, operation?: Operation): Intent | undefined {
  const quoted: string[] = [];
  const sentence = intent
    .replace(QUOTED, (_all, straight: string | undefined, ...others: unknown[]) => {
      const text = straight?.replace(/\\(["\\])/g, '$1') ?? others.find((other) => other !== undefined);
      return `⟦${quoted.push(String(text)) - 1}⟧`;
    })
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^please |[.!。]$/gi, '');
  const restore = (text?: string): string | undefined => text?.replace(SLOTS, (slot, n) => quoted[n] ?? slot);

  const named = (step: Intent, name: string): Intent | undefined => {
    const { label, context, before, after } = NAMING.exec(name)?.groups ?? {};
    if (!label) return undefined;
    const onlyRole = context && !before && !after && Object.hasOwn(ROLES, label) && ROLES[label];
    if (onlyRole) return { ...step, role: onlyRole, near: restore(context) };
    const word = (before ?? after)?.toLowerCase();
    // Without quotes, `click New tab` may name the label "New tab" as well as the tab "New".
    const wholeLabel = word && !name.includes('⟦') ? name.replace(/^the /i, '') : undefined;
    return {
      ...step,
      label: restore(label),
      near: restore(context),
      role: word && ROLES[word],
      wholeLabel,
      sentence: quoted.length === 0 ? sentence : undefined,
    };
  };

  if (!operation && KEY_OR_BUTTON.test(sentence)) return undefined;
  for (const [pattern, form] of FORMS) {
    const match = new RegExp(`^(?:${pattern})$`, 'i').exec(sentence);
    if (!match || (operation && operation !== form.operation)) continue;
    const { name, text, key, keys, seconds, to } = match.groups ?? {};
    const step: Intent = { ...form, text: restore(text ?? key) ?? form.text };
    if (keys) step.keys = keys.slice(0, -1).replace(/[ -]/g, '+');
    if (seconds) step.seconds = Number(seconds);
    if (to) step.to = named({ operation: 'DRAG' }, to);
    return name ? named(step, name) : step;
  }
  if (!operation) return undefined;
  // Beside such an operation the words only say why, as in SCROLL_DOWN with "see more results".
  const targetless = NEVER_TARGETED.test(operation) || (operation.startsWith('SCROLL_') && quoted.length === 0);
  return targetless ? { operation } : named({ operation }, sentence);
}
