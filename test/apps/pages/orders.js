// What both admin pages offer, and how they talk to their server.
const branch = (label, value, ...children) => ({ label, value, children: children.length ? children : undefined });

export const REGIONS = [
  branch('浙江省', '33', branch('杭州市', '3301', branch('西湖区', '330106'), branch('滨江区', '330108'))),
  branch(
    '江苏省',
    '32',
    branch('南京市', '3201', branch('鼓楼区', '320106')),
    branch('徐州市', '3203', branch('鼓楼区', '320302')),
  ),
];
export const DEPARTMENTS = [
  branch('华东大区', 'east', branch('销售部', 'east-sales'), branch('售后部', 'east-service')),
  branch('华南大区', 'south', branch('销售部', 'south-sales'), branch('售后部', 'south-service')),
];
export const CUSTOMERS = Array.from({ length: 200 }, (_, index) => branch(`第${index + 1}分公司`, index + 1));
export const REVIEWERS = ['张伟', '王芳', '李娜', '刘洋'].map((name) => ({ key: name, label: name }));
export const GOODS = [
  { name: '打印纸', count: 10, note: '' },
  { name: '墨盒', count: 2, note: '' },
  { name: '订书机', count: 1, note: '' },
];

export function save(order) {
  return fetch('/orders', { method: 'POST', body: JSON.stringify(order) });
}
