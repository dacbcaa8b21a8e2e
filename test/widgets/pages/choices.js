const branch = (label, ...children) => ({ label, value: label, children: children.length ? children : undefined });
const leaf = (label, value) => ({ label, value });

export const CITIES = Array.from({ length: 300 }, (_, index) => leaf(`City ${index + 1}`, `c${index + 1}`));
export const PLACES = [
  branch('浙江', branch('杭州', branch('西湖'), branch('滨江')), branch('宁波', branch('海曙'))),
  branch('江苏', branch('南京', branch('玄武'))),
];
export const FILES = [
  branch('Documents', branch('Taxes'), leaf('Other', 'other documents')),
  branch('Photos', branch('Holiday', branch('Rome')), leaf('Other', 'other photos')),
];
