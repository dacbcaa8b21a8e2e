// A purchase order in a Chinese back office, built once from each library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useJobs } from './support/job.ts';
import { orders } from './support/orders.ts';

// Element Plus gives the arrows of its transfer no name, and only the one that can act has a row.
describe.each([
  ['Ant Design', 'orders-antd.jsx', /button right/],
  ['Element Plus', 'orders-element.js', /\] button (?!.*(数值|删除|提交|标签))/],
])('%s', (_name, page, moveRight) => {
  const { app, clerk } = useJobs(orders(page));

  test('an order is filled in, its table is edited, and it is sent after a confirmation', async () => {
    await clerk.open();
    await clerk.run('SELECT', /combobox 客户/, '第150分公司');
    await clerk.run('SELECT', /box 收货地区/, '江苏省 / 徐州市 / 鼓楼区');
    await clerk.run('SELECT', /combobox 部门/, '华南大区 / 销售部');
    await clerk.run('SELECT', /combobox 抄送/, '华南大区 / 售后部');
    await clerk.run('SELECT', /combobox 抄送/, '华东大区');
    await clerk.type(/slider 预付比例/, '35');
    await clerk.type(/box 有效期/, '2031-03-09');
    await clerk.type(/box 结束日期/, '2031-04-01');
    await clerk.press('Tab');
    await clerk.click(/checkbox \{?王芳/);
    await clerk.click(/checkbox \{?刘洋/);
    await clerk.click(moveRight);
    await clerk.type(/spinbutton 数量 \{墨盒/, '12');
    await clerk.type(/textbox 备注 \{墨盒/, '黑色，加急');
    await clerk.click(/\w 删除 \{订书机/);
    await clerk.click(/button 确 ?定/);
    await clerk.click(/button 提 ?交/);
    expect(await clerk.click(/button 确 ?定/)).toMatch(/^Alert: "提交成功"/m);

    const order = JSON.parse(readFileSync(join(app.folder, 'order.json'), 'utf8'));
    expect({ ...order, copies: order.copies.toSorted() }).toEqual({
      customer: 150,
      region: ['32', '3203', '320302'],
      department: 'south-sales',
      copies: ['east-sales', 'east-service', 'south-service'],
      period: ['2031-03-09', '2031-04-01'],
      advance: 35,
      reviewers: ['王芳', '刘洋'],
      goods: [
        { name: '打印纸', count: 10, note: '' },
        { name: '墨盒', count: 12, note: '黑色，加急' },
      ],
    });
  });

  test('a bare name is searched for, and refused where two branches have it, even with one of them open', async () => {
    await clerk.open();
    expect(await clerk.run('SELECT', /box 收货地区/, '滨江区')).toContain('"浙江省 / 杭州市 / 滨江区"');
    await clerk.run('SELECT', /box 收货地区/, '江苏省 / 徐州市 / 鼓楼区');
    expect(await clerk.act('SELECT', /box 收货地区/, '鼓楼区')).toMatch(/^Refused: 2 options fit.*南京市.*徐州市/);
    await clerk.run('SELECT', /combobox 部门/, '华南大区 / 售后部');
    expect(await clerk.act('SELECT', /combobox 部门/, '销售部')).toMatch(/^Refused: 2 options fit/);
    expect(clerk.rows(/收货地区 · "江苏省 \/ 徐州市 \/ 鼓楼区"|部门 · "售后部"/)).toHaveLength(2);
  });
});
