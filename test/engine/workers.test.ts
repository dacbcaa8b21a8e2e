// Chrome holds a new worker for a debugger that has asked to hold new frames.
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

const script = (source) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(source);

const SCRIPTS = {
  '/plain.js': script('postMessage(1)'),
  '/outer.js': script('new Worker("/plain.js").onmessage = () => postMessage(1)'),
  '/shared.js': script('onconnect = ({ ports }) => ports[0].postMessage(1)'),
  '/service.js': script(''),
  '/sound.js': script(''),
};

const STARTS = {
  'a worker': 'new Worker("/plain.js").onmessage = done',
  'a worker from a blob': 'new Worker(URL.createObjectURL(new Blob(["postMessage(1)"]))).onmessage = done',
  "a worker's worker": 'new Worker("/outer.js").onmessage = done',
  'a shared worker': 'new SharedWorker("/shared.js").port.onmessage = done',
  'a service worker': 'navigator.serviceWorker.register("/service.js"); navigator.serviceWorker.ready.then(done)',
  'a worklet': 'new OfflineAudioContext(1, 1, 8000).audioWorklet.addModule("/sound.js").then(done)',
};

const pageThat = (start) =>
  `<script>const done = () => document.body.append('It ran'); function start() { ${start} }</script><button onclick="start()">Start</button>`;

async function expectToRun() {
  expect(await agent.run('CLICK', /Start/)).not.toContain('Still loading');
  expect(await agent.act('WAIT', undefined, 'It ran', { seconds: 5 })).toMatch(/^Executed/);
}

test.each(Object.keys(STARTS))('%s runs', async (kind) => {
  await agent.visit({ ...SCRIPTS, '/': pageThat(STARTS[kind]) });
  await expectToRun();
});

test("a worker runs in another site's frame", async () => {
  await agent.visit({ ...SCRIPTS, '/': '<iframe src="OTHER_SITE/in"></iframe>', '/in': pageThat(STARTS['a worker']) });
  await expectToRun();
});

test("a step that shows nothing at first waits for its worker's answer", async () => {
  await agent.visit({
    '/slow.js': script('onmessage = () => setTimeout(() => postMessage(1), 900)'),
    '/':
      pageThat('worker.postMessage(1)') +
      '<script>const worker = new Worker("/slow.js"); worker.onmessage = done</script>',
  });
  expect(await agent.run('CLICK', /Start/)).toMatch(/^Changed: .*It ran/m);
});
