// What a chat model is told when it decides.
import { tableText } from '../../../shared/table-text.ts';
import { type Question, RULES, todayLine } from './decider.ts';
import { historyLines } from './journal.ts';

const BASICS = `You operate a web page for a user. You get a goal, the steps so far, and the page as a table of numbered controls.
Answer with one JSON object, in one of these forms:
{"steps":[{"operation":"TYPE_TEXT","target":"3","text":"Oslo"},{"operation":"SELECT","target":"6:2"},{"operation":"CLICK","target":"7"}]}
{"find":"words to look for among the controls that are not listed"}
{"done":"what the page shows that proves it"}
{"blocked":"what stands in the way"}

Give every step that this table already allows, in order: a whole form and its submit button at once. End the list after a step that opens another page, or whose effect you must see first.
A row lists its operations. TYPE_TEXT replaces the value. SELECT takes an option such as 6:2, or the row with the option's label in text, which opens the list itself; a tree or cascader takes a path, "A / B".
Any row also takes HOVER, DOUBLE_CLICK, RIGHT_CLICK, DRAG (with "to") and PRESS_KEY (text: Enter, Escape, Mod+A). A pointer step may hold "keys" (Shift), and take "at" or "toAt": [x,y] in pixels within its row.
INSERT_TEXT types at the caret and clears nothing, as a terminal needs. SELECT_TEXT selects the words in text. CALL takes a JSON object in text.
HAND_OVER asks the user to do what text says, such as signing in or solving a puzzle, and waits for them.
Without a target: what the table's last line names, and BACK. WAIT may have text to wait for, "gone":true to wait until that goes, and "seconds".
You cannot open an address or upload a file. If the goal needs that, answer blocked and say so.

Rules:
${RULES.map((rule) => `- ${rule}`).join('\n')}
- Never invent personal data or credentials. Type a listed secret as its placeholder; if a value is unknown, answer blocked.`;

const FOR_GOALS = `The table holds only the text that is on the screen, and you will not see a page again once you leave it. So:
{"read":true} gives the text of the whole page, and {"read":"words"} the section about them. Add "offset" to read on, or "within" with a row's number, or "format":"csv" for every row of a table or grid. Beside steps, it reads the page that they lead to. A reading has no numbers and leaves out what is folded away: use find to get a row for what you read.
{"within":"12"} lists what is inside that row, or a tool's arguments.
"note":"…" may stand beside any form. Notes stay in the steps so far. Note each fact that you will need, before the step or reading that takes it from view.
When the goal asks for information, give it with the verdict, from what the pages said: {"done":"…","answer":"…"}
A step may name a row that an earlier step of the list will uncover by its exact label, with "in" for words of its context: {"operation":"CLICK","label":"Rename"}`;

export function systemFor({ scope }: Question): string {
  return scope === 'goal' ? `${BASICS}\n\n${FOR_GOALS}` : BASICS;
}

/** What never changes comes first, then what only grows, then the page: each call shares the most with the last. */
export function promptFor(question: Question): string {
  const { goal, scope, secrets, given = {}, trace, journal, avoid, remark, table, reading, form, inNewTab } = question;
  const { screen } = question;
  const history = historyLines(trace, journal);
  return [
    `Goal: ${goal}`,
    todayLine(),
    form && `With done, "answer" must be JSON that fits this schema: ${form.text}`,
    scope === 'intent' && 'Do only this, on this page.',
    given.operation && `The operation must be ${given.operation}.`,
    given.target !== undefined && `The target must be ${given.target}.`,
    given.text !== undefined && 'The text is supplied; leave it out.',
    secrets.length > 0 && `Secrets: ${secrets.join('; ')}`,
    'Steps so far:',
    ...(history.length > 0 ? history : ['(none)']),
    avoid.size > 0 && `These led nowhere, so choose something else: ${[...avoid].join(', ')}`,
    inNewTab && 'To close this tab and return to the one before, answer {"closeTab":true}.',
    reading && `\nYour last reading:\n${reading.text}`,
    screen && `\n${tableText(screen)}\n`,
    remark,
    `\n${tableText(table)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
