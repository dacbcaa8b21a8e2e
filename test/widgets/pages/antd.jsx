import {
  Button,
  DatePicker,
  Dropdown,
  Form,
  InputNumber,
  Modal,
  Rate,
  Select,
  Slider,
  Switch,
  Table,
  Tabs,
} from 'antd';
import { Input, Popconfirm, Radio, Upload } from 'antd';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const options = (labels) => labels.map((label) => ({ label, value: label }));
const CITIES = Array.from({ length: 300 }, (_, index) => `City ${index + 1}`);
const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name, index) => ({
  key: name,
  name,
  age: 60 - index,
}));

function Fields() {
  return (
    <Form labelCol={{ span: 4 }} style={{ maxWidth: 700 }} onFinish={(values) => report(JSON.stringify(values))}>
      <Form.Item label="Fruit" name="fruit" initialValue="Apple">
        <Select options={options(['Apple', 'Pear', 'Plum'])} />
      </Form.Item>
      <Form.Item label="City" name="city">
        <Select showSearch options={options(CITIES)} />
      </Form.Item>
      <Form.Item label="Tags" name="tags">
        <Select mode="multiple" options={options(['red', 'green', 'blue'])} />
      </Form.Item>
      <Form.Item label="Day">
        <DatePicker id="day" placeholder="Day" onChange={(_day, text) => report(text)} />
      </Form.Item>
      <Form.Item label="Count" name="count">
        <InputNumber />
      </Form.Item>
      <Form.Item label="Alerts" name="alerts">
        <Switch />
      </Form.Item>
      <Form.Item label="Size" name="size">
        <Radio.Group optionType="button" options={options(['Small', 'Large'])} />
      </Form.Item>
      <Form.Item label="Volume" name="volume">
        <Slider />
      </Form.Item>
      <Form.Item label="Stars" name="stars">
        <Rate />
      </Form.Item>
      <Form.Item label="Voucher" name="voucher">
        <Input.OTP length={4} />
      </Form.Item>
      <Upload beforeUpload={(file) => (report(file.name), false)}>
        <Button>Attach</Button>
      </Upload>
      <Button htmlType="submit">Save</Button>
    </Form>
  );
}

function People() {
  const [edited, setEdited] = useState();
  const actions = (person) => (
    <>
      <Button onClick={() => setEdited(person)}>Edit</Button>
      <Popconfirm title={`Remove ${person.name}?`} onConfirm={() => report(`removed ${person.name}`)}>
        <Button>Remove</Button>
      </Popconfirm>
      <Dropdown menu={{ items: [{ key: 'copy', label: 'Duplicate' }], onClick: () => report(`copied ${person.name}`) }}>
        <a>More</a>
      </Dropdown>
    </>
  );
  const columns = [
    { title: 'Name', dataIndex: 'name' },
    { title: 'Age', dataIndex: 'age', sorter: (a, b) => a.age - b.age },
    { title: 'Actions', render: actions },
  ];
  return (
    <>
      <Table
        columns={columns}
        dataSource={PEOPLE}
        pagination={{ pageSize: 4 }}
        rowSelection={{ onChange: (keys) => report(`selected ${keys}`) }}
      />
      <Modal
        open={Boolean(edited)}
        title="Edit person"
        onCancel={() => setEdited(undefined)}
        onOk={() => (report(`saved ${edited.name}`), setEdited(undefined))}
      >
        <Input
          aria-label="Name"
          value={edited?.name}
          onChange={(event) => setEdited({ ...edited, name: event.target.value })}
        />
      </Modal>
    </>
  );
}

createRoot(document.getElementById('app')).render(
  <Tabs
    items={[
      { key: 'fields', label: 'Fields', children: <Fields /> },
      { key: 'people', label: 'People', children: <People /> },
    ]}
  />,
);
