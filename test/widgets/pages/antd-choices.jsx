import { Cascader, Form, Select, Slider, TreeSelect } from 'antd';
import { createRoot } from 'react-dom/client';
import { CITIES, FILES, PLACES } from './choices.js';

createRoot(document.getElementById('app')).render(
  <Form
    labelCol={{ span: 4 }}
    style={{ maxWidth: 700 }}
    onValuesChange={(changed) => report(`${Object.keys(changed)}=${Object.values(changed)}`)}
  >
    <Form.Item label="City" name="city">
      <Select options={CITIES} />
    </Form.Item>
    <Form.Item label="Searched" name="searched">
      <Select showSearch={{ optionFilterProp: 'label' }} options={CITIES} />
    </Form.Item>
    <Form.Item label="Coded" name="coded">
      <Select showSearch options={CITIES} />
    </Form.Item>
    <Form.Item label="Several" name="several">
      <Select mode="multiple" options={CITIES.slice(0, 5)} />
    </Form.Item>
    <Form.Item label="Place" name="place">
      <Cascader options={PLACES} />
    </Form.Item>
    <Form.Item label="Folder" name="folder">
      <TreeSelect treeData={FILES} />
    </Form.Item>
    <Form.Item label="Volume" name="volume">
      <Slider ariaLabelForHandle="Volume" />
    </Form.Item>
  </Form>,
);
