import { ElCascader, ElOption, ElSelect, ElTree } from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp, h, ref } from 'vue';

const branch = (label, ...children) => ({ label, value: label, children: children.length ? children : undefined });
const PLACES = [
  branch('浙江', branch('杭州', branch('西湖'), branch('滨江')), branch('宁波', branch('海曙'))),
  branch('江苏', branch('南京', branch('玄武'))),
];
const FILES = [branch('Documents', branch('Taxes'), branch('Letters')), branch('Photos', branch('Holiday'))];

function bound(props) {
  const value = ref();
  return () => ({ ...props, modelValue: value.value, 'onUpdate:modelValue': (next) => report((value.value = next)) });
}
const [place, pet] = [bound({ options: PLACES, placeholder: '地区' }), bound({ placeholder: 'Pet' })];

createApp(() => [
  h(ElCascader, place()),
  h(ElSelect, { ...pet(), style: 'width: 240px' }, () => ['Cat', 'Dog'].map((value) => h(ElOption, { value }))),
  h(ElTree, {
    data: FILES,
    nodeKey: 'value',
    showCheckbox: true,
    onCheck: (_node, { checkedKeys }) => report(checkedKeys),
  }),
]).mount('#app');
