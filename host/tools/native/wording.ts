// The engine's messages name the indexed tools. Here they are given in the native toolset's words.

const WORDS: [RegExp, string][] = [
  // Advice that no native tool can follow.
  [/ browser_screenshot to a \.pdf path saves it\.| HAND_OVER waits for that\.|browser_read for its text, or /g, ''],
  [/(Look at the page) with browser_page/g, '$1'],
  [/, or start afresh with browser_close| To work in another profile, [^.]+\./g, ''],
  [/with browser_tabs/g, 'with browser_select_page'],
  [/PRESS_KEY Escape/g, 'the Escape key'],
  [/Use WAIT\b/g, 'Use browser_wait_for'],
  [/, or BACK to the form/g, ' to go back to the form'],
  [/ACCEPT_DIALOG or DISMISS_DIALOG/g, 'browser_handle_dialog'],
  [/RELOAD or browser_open|browser_open( \(tabhand open URL\))?|\bRELOAD\b/g, 'browser_navigate_page'],
  [/browser_screenshot/g, 'browser_take_screenshot'],
  [/Look at the page( again)?/g, 'Take a snapshot'],
  [/Use UPLOAD on the same target/g, 'Use browser_upload_file on the same uid'],
  [/Give the target as number:option/g, "Give the option's value"],
  [/ If it does not matter to the step, send it with live: true\./g, ' Wait until it stops.'],
  [/ Give a target\./g, ' Click the field first.'],
  [/ in text; TYPE_TEXT/g, ' in key; browser_fill'],
  [/after observation \d+/g, 'after the last call'],
  [/ It offers [A-Z_, ]+\./g, ' Click it, or take a snapshot to find its field.'],
  [/\b(TYPE_TEXT|SELECT)\b/g, 'browser_fill'],
];

/** What stands in quotes is the page's text, and stays as it is. */
export function inNativeWords(message: string): string {
  const reword = (part: string): string => WORDS.reduce((text, [old, word]) => text.replace(old, word), part);
  return message
    .split(/("(?:[^"\\]|\\.)*")/)
    .map((part, index) => (index % 2 === 0 ? reword(part) : part))
    .join('');
}
