// A flow is drawn, changed and run in Node-RED. Each job builds on those before it, and is checked in the deployed flows.
import { expect, test } from 'vitest';
import { useJobs } from './support/job.ts';
import { nodeRed } from './support/recipes.ts';

const { app, clerk } = useJobs(nodeRed);

/** Deploys, and returns the nodes that the server now runs, by type. */
async function deploy() {
  expect(await clerk.click(/link Deploy/)).toMatch(/^Alert: "Successfully deployed/m);
  const nodes = await (await fetch(`${app.url}/flows`)).json();
  return Object.fromEntries(nodes.map((node) => [node.type, node]));
}

test('two nodes are dragged from the palette, wired and deployed', async () => {
  await clerk.open('/');
  await clerk.waitFor('inject');
  await clerk.drag(/draggable inject/, /image/, { toAt: [140, 100] });
  await clerk.drag(/draggable debug —/, /image/, { toAt: [560, 160] });
  await clerk.drag(/output port \{timestamp/, /input port \{debug 1/);
  expect(clerk.rows(/wire from timestamp to debug 1/)).toHaveLength(1);
  const { inject, debug } = await deploy();
  expect(inject.wires).toEqual([[debug.id]]);
});

test('a node is given a name and a payload of another type', async () => {
  await clerk.run('DOUBLE_CLICK', /draggable timestamp/);
  await clerk.type(/textbox Name/, 'Greet');
  await clerk.click(/button timestamp/);
  await clerk.click(/link string/);
  await clerk.type(/textbox \{.*payload\}/, '你好');
  await clerk.click(/button Done/);
  expect((await deploy()).inject).toMatchObject({ name: 'Greet', payload: '你好', payloadType: 'str' });
});

test('a wire is deleted, and a function with its code is put in its place', async () => {
  const code = "if (msg.payload) {\n  msg.payload += '!';\n}\nreturn msg;";
  await clerk.click(/wire from Greet to debug 1/);
  await clerk.press('Delete');
  await clerk.drag(/draggable function/, /image/, { toAt: [340, 260] });
  await clerk.drag(/output port \{Greet/, /input port \{function 1/);
  await clerk.drag(/output port \{function 1/, /input port \{debug 1/);
  await clerk.run('DOUBLE_CLICK', /draggable function 1/);
  await clerk.waitFor('return msg');
  await clerk.type(/textbox Editor content/, code);
  await clerk.click(/button Done/);
  const nodes = await deploy();
  expect(nodes.inject.wires).toEqual([[nodes.function.id]]);
  expect(nodes.function).toMatchObject({ func: code, wires: [[nodes.debug.id]] });
});

test("the flow is run by its node's button, and its message is read in the sidebar", async () => {
  await clerk.click(/link bug/);
  expect(await clerk.click(/clickable button \{Greet/)).toMatch(/^Alert: "Successfully injected/m);
  expect(await clerk.waitFor('你好!')).toContain('"你好!"');
});
