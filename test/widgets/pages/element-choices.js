import { ElCascader, ElForm, ElFormItem, ElOption, ElSelect, ElSelectV2, ElSlider, ElTreeSelect } from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp, h, reactive } from 'vue';
import { CITIES, FILES, PLACES } from './choices.js';

const values = reactive({});
function field(label, component, props, children) {
  const update = (next) => report(`${label.toLowerCase()}=${(values[label] = next)}`);
  return h(ElFormItem, { label }, () =>
    h(component, { ...props, modelValue: values[label], 'onUpdate:modelValue': update }, children),
  );
}
const options = (count) => () => CITIES.slice(0, count).map((city) => h(ElOption, city));

createApp(() =>
  h(ElForm, { labelWidth: 120, style: 'max-width: 700px' }, () => [
    field('City', ElSelectV2, { options: CITIES }),
    field('Searched', ElSelectV2, { options: CITIES, filterable: true }),
    field('Coded', ElSelect, {}, options(40)),
    field('Several', ElSelect, { multiple: true }, options(5)),
    field('Place', ElCascader, { options: PLACES }),
    field('Folder', ElTreeSelect, { data: FILES }),
    field('Volume', ElSlider, {}),
  ]),
).mount('#app');
