// Tables and questions for the tests that need no browser.
export function row(number, role, label, more = {}) {
  const operations = { textbox: ['TYPE_TEXT', 'CLICK'], combobox: ['SELECT'], text: [] }[role] ?? ['CLICK'];
  return { number, role, label, context: '', ambiguous: false, states: [], operations, ...more };
}

export function table(rows, more = {}) {
  const lists = { disabled: [], notes: [], notListed: [], withoutTarget: ['WAIT'] };
  return { observation: 1, url: 'http://shop.test/', title: 'Shop', text: '', rows, ...lists, ...more };
}

export function question(rows, more = {}) {
  return { goal: 'Buy it', scope: 'goal', table: table(rows), trace: [], avoid: new Set(), secrets: [], ...more };
}
