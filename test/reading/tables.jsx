// The tables of Ant Design and Element Plus, each with 200 rows. The address's query names the one that is shown.
import { Table } from 'antd';
import { ElTable, ElTableColumn, ElTableV2 } from 'element-plus';
import 'element-plus/dist/index.css';
import { createRoot } from 'react-dom/client';
import { createApp, h } from 'vue';

const NAMES = ['编号', '姓名', '备注', '金额'];
const data = Array.from({ length: 200 }, (_, n) => ({
  key: n,
  id: n,
  编号: `A${n}`,
  姓名: `张${n % 7}`,
  备注: n % 3 ? '' : '加急',
  金额: `${n}.50`,
}));
const columns = NAMES.map((key, n) => ({ key, title: key, dataIndex: key, dataKey: key, width: 300, fixed: n === 0 }));

const antd = (virtual) =>
  createRoot(app).render(
    <Table columns={columns} dataSource={data} pagination={false} scroll={{ x: 1200, y: 400 }} virtual={virtual} />,
  );
const vue = (render) => createApp({ render }).mount(app);

app.style.width = '700px';
const shown = {
  antd: () => antd(false),
  'antd-virtual': () => antd(true),
  element: () =>
    vue(() =>
      h(ElTable, { data, height: 400 }, () =>
        columns.map(({ key, fixed }) => h(ElTableColumn, { prop: key, label: key, width: 300, fixed })),
      ),
    ),
  'element-virtual': () => vue(() => h(ElTableV2, { columns, data, width: 700, height: 400, fixed: true })),
};
shown[location.search.slice(1)]();
