// Points, held keys, wheels, touch and dropped files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

const MAP = `<body style="margin: 0"><canvas id="map" aria-label="Map" width="400" height="300" style="position: absolute; left: 100px; top: 50px"></canvas>
  <script>const pen = map.getContext('2d'); pen.fillRect(20, 30, 20, 20);
  for (const type of ['mousedown', 'mouseup', 'wheel']) map.addEventListener(type, (event) => report(type + ' ' + Math.round(event.offsetX / 5) * 5 + ',' + Math.round(event.offsetY / 5) * 5));
  onSignal(() => (location.search ? (map.width = 500) : pen.clearRect(0, 0, 400, 300)))</script>`;

describe('a point', () => {
  test('is clicked, dragged and scrolled at through a frame that is scaled and far down', async () => {
    const site = await agent.visit({
      '/': '<p style="height: 900px"></p><iframe src="OTHER_SITE/map" width="600" height="400" style="transform: scale(0.5)"></iframe>',
      '/map': MAP,
    });
    await agent.page({ find: 'Map' });
    const map = agent.numberOf(/Map/);
    await agent.run('CLICK', map, undefined, { at: [30, 40] });
    await agent.run('DRAG', map, undefined, { at: [50, 60], toAt: [250, 160] });
    await agent.run('SCROLL_UP', map, undefined, { at: [100, 100] });
    expect(await agent.act('CLICK', map, undefined, { at: [500, 40] })).toMatch(/^Refused: .*outside .*400×300/);
    expect(site.reports).toEqual([
      'mousedown 30,40',
      'mouseup 30,40',
      'mousedown 50,60',
      'mouseup 250,160',
      'wheel 100,100',
    ]);
  });

  test('is not clicked once its target has another size', async () => {
    const site = await agent.visit(MAP, '/?resize');
    await site.signal();
    expect(await agent.act('CLICK', /Map/, undefined, { at: [30, 40] })).toMatch(
      /^Nothing was executed: .*400×300.*500×300/,
    );
    expect(site.reports).toEqual([]);
  });

  test('with no target needs a picture that is still true there, and reaches into frames', async () => {
    const site = await agent.visit({
      '/': '<body style="margin: 0"><iframe src="OTHER_SITE/map" width="600" height="400" style="border: 10px solid"></iframe>',
      '/map': MAP,
    });
    const click = () => agent.act('CLICK', undefined, undefined, { at: [140, 100] });
    expect(await click()).toMatch(/^Refused: .*browser_screenshot/);
    await agent.call('browser_screenshot');
    expect(await click()).toMatch(/^Executed CLICK/);
    const map = agent.numberOf(/Map/);
    await agent.call('browser_screenshot');
    await site.signal();
    expect(await click()).toMatch(/^Nothing was executed: the page looks different/);
    expect(await agent.act('CLICK', map, undefined, { at: [30, 40] })).toMatch(
      /^Nothing was executed: the page looks different/,
    );
    expect(site.reports).toEqual(['mousedown 30,40', 'mouseup 30,40']);
  });
});

test('keys are held for their step alone, and an unused argument is noted', async () => {
  const site =
    await agent.visit(`<button onclick="report([event.shiftKey, event.ctrlKey || event.metaKey, held.size])">Row</button>
    <script>const held = new Set(); onkeydown = ({ key }) => held.add(key); onkeyup = ({ key }) => held.delete(key)</script>`);
  await agent.run('CLICK', /Row/, undefined, { keys: 'Mod+Shift' });
  expect(await agent.run('CLICK', /Row/, 'Shift')).toContain('Note: CLICK does not use text');
  await agent.run(undefined, undefined, undefined, { intent: 'shift-click "Row"' });
  expect(await agent.act('CLICK', /Row/, undefined, { keys: 'Hyper' })).toMatch(/^Refused: keys takes Shift/);
  expect(site.reports).toEqual(['true,true,2', 'false,false,0', 'true,false,1']);
});

test('a double click in a list box lands on the option that it names', async () => {
  const site = await agent.visit(`<select size="3" aria-label="Reports" ondblclick="report(this.value)">
    ${'January February March April May'.replace(/\w+/g, '<option>$&')}</select>`);
  const list = agent.numberOf(/Reports/);
  for (const place of [1, 5]) await agent.run('DOUBLE_CLICK', `${list}:${place}`);
  expect(site.reports).toEqual(['January', 'May']);
});

test('a list that answers only the wheel scrolls, and a row that answers only touch is swiped', async () => {
  const site =
    await agent.visit(`<div role="list" aria-label="Log" id="log" style="height: 100px; overflow: hidden">First</div>
    <div id="line" style="cursor: grab; width: 400px; padding: 12px">Rope</div><script>
    log.addEventListener('wheel', (event) => (log.textContent = event.deltaY > 0 ? 'Later' : 'Earlier'));
    let from; line.addEventListener('touchstart', (event) => (from = event.touches[0].clientX));
    line.addEventListener('touchend', (event) => report(Math.round(from - event.changedTouches[0].clientX)))</script>`);
  expect(await agent.run('SCROLL_DOWN', /Log/)).toContain('Later');
  await agent.run('DRAG', /Rope/, undefined, { at: [300, 10], toAt: [100, 10] });
  expect(site.reports).toEqual(['200']);
});

test.each(['top', 'bottom'])(
  'a target is reached past a bar at the %s that takes over half the window',
  async (side) => {
    const site =
      await agent.visit(`<div style="position: fixed; ${side}: 0; width: 100%; height: 55vh; background: #eee">Banner</div>
    <p style="height: 1200px"></p><button onclick="report('far')">Far</button><p style="height: 1200px"></p>`);
    await agent.run('CLICK', /Far/);
    expect(site.reports).toEqual(['far']);
  },
);

test('files go to a drop zone and through showOpenFilePicker, and not to what takes none', async () => {
  writeFileSync(join(agent.scratch.cwd, 'a.txt'), 'aaa');
  const site =
    await agent.visit(`<div style="height: 90px" ondragover="return false" ondrop="event.preventDefault(); tell('dropped', event.dataTransfer.files[0])">Drop here</div>
    <button onclick="showOpenFilePicker().then(async ([handle]) => tell('picked', await handle.getFile()), () => report('cancelled'))">Import</button>
    <p><input aria-label="Name"></p><script>const tell = async (how, file) => report([how, file.name, await file.text()].join(' '))</script>`);
  const files = ['a.txt'];
  await agent.run('UPLOAD', /Drop here/, undefined, { files });
  await expect.poll(() => site.reports).toHaveLength(1);
  expect(await agent.run('CLICK', /Import/)).toContain('Use UPLOAD');
  await agent.run('UPLOAD', /Import/, undefined, { files });
  expect(await agent.act('UPLOAD', /Name/, undefined, { files })).toMatch(/^Refused: .*takes no dropped files/);
  await expect.poll(() => site.reports).toEqual(['dropped a.txt aaa', 'cancelled', 'picked a.txt aaa']);
});

test('print() does not block, and the result says that the page asked', async () => {
  const site = await agent.visit(`<button onclick="print(); report('went on')">Print</button><script>print()</script>`);
  expect(agent.text).toContain('Note: The page asked to print');
  expect(await agent.run('CLICK', /Print/)).toContain('Note: The page asked to print');
  expect(site.reports).toEqual(['went on']);
});
