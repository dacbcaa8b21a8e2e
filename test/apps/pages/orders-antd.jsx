import {
  App,
  Button,
  Cascader,
  ConfigProvider,
  DatePicker,
  Form,
  Input,
  InputNumber,
  Popconfirm,
  Select,
  Slider,
  Table,
  Transfer,
  TreeSelect,
} from 'antd';
import zhCN from 'antd/es/locale/zh_CN.js';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { CUSTOMERS, DEPARTMENTS, GOODS, REGIONS, REVIEWERS, save } from './orders.js';

function Order() {
  const { message, modal } = App.useApp();
  const [goods, setGoods] = useState(GOODS);
  const edit = (row, change) => setGoods(goods.map((item) => (item === row ? { ...item, ...change } : item)));
  const columns = [
    { title: '商品', dataIndex: 'name' },
    { title: '数量', render: (row) => <InputNumber value={row.count} onChange={(count) => edit(row, { count })} /> },
    {
      title: '备注',
      render: (row) => <Input value={row.note} onChange={({ target }) => edit(row, { note: target.value })} />,
    },
    {
      title: '操作',
      render: (row) => (
        <Popconfirm title="确定删除吗？" onConfirm={() => setGoods(goods.filter((item) => item !== row))}>
          <a>删除</a>
        </Popconfirm>
      ),
    },
  ];
  function submit(values) {
    const period = values.period?.map((day) => day.format('YYYY-MM-DD'));
    const onOk = () => save({ ...values, period, goods }).then(() => void message.success('提交成功'));
    modal.confirm({ title: '确认提交采购单？', onOk });
  }
  return (
    <Form labelCol={{ span: 3 }} onFinish={submit}>
      <h2>新建采购单</h2>
      <Form.Item label="客户" name="customer" rules={[{ required: true }]}>
        <Select showSearch={{ optionFilterProp: 'label' }} options={CUSTOMERS} placeholder="请选择" />
      </Form.Item>
      <Form.Item label="收货地区" name="region">
        <Cascader showSearch options={REGIONS} placeholder="请选择" />
      </Form.Item>
      <Form.Item label="部门" name="department">
        <TreeSelect showSearch={{ treeNodeFilterProp: 'label' }} treeData={DEPARTMENTS} placeholder="请选择" />
      </Form.Item>
      <Form.Item label="抄送" name="copies">
        <TreeSelect treeCheckable treeData={DEPARTMENTS} placeholder="请选择" />
      </Form.Item>
      <Form.Item label="有效期" name="period">
        <DatePicker.RangePicker />
      </Form.Item>
      <Form.Item label="预付比例" name="advance">
        <Slider step={5} />
      </Form.Item>
      <Form.Item label="审批人" name="reviewers" valuePropName="targetKeys">
        <Transfer dataSource={REVIEWERS} titles={['可选', '已选']} render={({ label }) => label} />
      </Form.Item>
      <Table rowKey="name" size="small" columns={columns} dataSource={goods} pagination={false} />
      <Button type="primary" htmlType="submit">
        提交
      </Button>
    </Form>
  );
}

createRoot(document.getElementById('app')).render(
  <ConfigProvider locale={zhCN}>
    <App>
      <Order />
    </App>
  </ConfigProvider>,
);
