// Lists and sliders of React Aria and Shoelace.
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/themes/light.css';
import {
  Button,
  ComboBox,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
  Slider,
  SliderThumb,
  SliderTrack,
} from 'react-aria-components';
import { createRoot } from 'react-dom/client';

const FRUIT = ['Apple', 'Pineapple', 'Fig', 'Kiwi'];

const options = (
  <Popover style={{ background: 'white' }}>
    <ListBox>
      {FRUIT.map((name) => (
        <ListBoxItem key={name} id={name}>
          {name}
        </ListBoxItem>
      ))}
    </ListBox>
  </Popover>
);

createRoot(document.getElementById('app')).render(
  <>
    <Select onChange={(key) => report(`plain ${key}`)}>
      <Label>Plain</Label>
      <Button>
        <SelectValue />
      </Button>
      {options}
    </Select>
    <ComboBox onSelectionChange={(key) => report(`typed ${key}`)}>
      <Label>Typed</Label>
      <Input />
      <Button>▼</Button>
      {options}
    </ComboBox>
    <Slider aria-label="Budget" maxValue={1000} onChangeEnd={(value) => report(`budget ${value}`)}>
      <SliderTrack style={{ width: 300, height: 30, background: 'silver' }}>
        <SliderThumb style={{ top: 15, width: 20, height: 20, background: 'gray' }} />
      </SliderTrack>
    </Slider>
    <sl-select label="Shadowed" onsl-change={({ target }) => report(`shadowed ${target.value}`)}>
      {FRUIT.map((name) => (
        <sl-option key={name} value={name}>
          {name}
        </sl-option>
      ))}
    </sl-select>
  </>,
);
