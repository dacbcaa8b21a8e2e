// Pages whose controls have another role, label or context today than in 0.1.0. Each reports the ID of what is clicked.
const HEAD = `<style>
    body { font: 13px sans-serif; margin: 4px } h2, h3, p, ul, fieldset { margin: 2px; font-size: 13px }
    i, .swatch { display: inline-block; width: 16px; height: 16px; background: #999; cursor: pointer }
    .cards { display: flex; gap: 8px } .cards > * { border: 1px solid; padding: 4px; flex: 1 }
  </style>
  <script>addEventListener('click', (event) => {
    if (event.target.closest('a')) event.preventDefault();
    report(event.target.closest('[id]')?.id);
    event.target.toggleAttribute('data-clicked');
  })</script>`;

const each = (items, html) => items.map(html).join('');
const PEOPLE = ['Ann', 'Ann Lee', 'Bob'];
const idOf = (name) => name.toLowerCase().replace(' ', '-');

const labels = `
  <div><span>Street</span> <div><input id=street></div></div>
  <div><span>Town</span> <div><input id=town placeholder="Please enter"></div></div>
  <div><span>Country</span> <div><input id=country placeholder="Please enter"></div></div>
  <div><label>收货人</label><div><input id=receiver placeholder="请输入"></div></div>
  <table><tr><th>Item<th>Count<th>Price<th>Gift
    ${each(['Rope', 'Nails'], (item) => `<tr><td>${item}<td><input id=count-${item}><td><input id=price-${item}><td><input type=checkbox id=gift-${item}>`)}
  </table>
  <p>Colour ${each(['red', 'blue'], (colour) => `<span class=swatch id=${colour} style="background: ${colour}" title=${colour} onclick=";"></span> `)}
  <p>Shade <span class=swatch id=green style="background: green" onclick=";"></span>
  <p><button id=zero><span style="font-size: 0">x1</span><i class="icon-trash"></i></button>
    <button id=tip data-tooltip="Print"><i></i></button>
    <button id=sprite><svg width=14 height=14><use href="#icon-share" /></svg></button>
    <button id=confirm>确 定</button>
    <button id=offer>Buy for <s>$80</s> $60</button>
    <button id=area>20 m<sup>2</sup></button>
    <style>#styled::before { content: 'New: ' }</style><button id=styled>Report</button>
    <a id=logo href="/home"><img width=20 height=20 src="/img/company_logo.png"></a>
  <ul role=tree><li role=treeitem id=folder aria-expanded=false><span>Letters</span> <button id=more>More</button></ul>
  <p><input type=checkbox id=terms> I agree <p><input type=radio id=post> By post`;

const contexts = `
  <div class=cards>${each(
    ['Basic', 'Team'],
    (
      plan,
      index,
    ) => `<section><h3>${plan}</h3><p>For ${index * 9 + 1} people, billed yearly, with all that the plan before it has.
      <p>Cancel whenever you like.<p><button id=choose-${plan}>Choose</button> <a id=about-${plan} href="/${plan}">Details</a></section>`,
  )}</div>
  <div class=cards>${each(
    ['Billing', 'Shipping'],
    (kind) => `<form onsubmit="return false"><h2>${kind}</h2><p>We keep this address for your next order.
      <label>Name <input id=name-${kind}></label> <button id=save-${kind}>Save</button></form>`,
  )}</div>
  <ul>${each(PEOPLE, (name) => `<li>${name} <small>editor</small> <button id=remove-${idOf(name)}>Remove</button>`)}</ul>
  <table><tr><th>Name<th>Price<th>Read<th>Write<th>
    ${each(PEOPLE, (name) => `<tr><td>${name}<td><s>$80</s> $60<td><input type=checkbox id=read-${idOf(name)}><td><input type=checkbox id=write-${idOf(name)}><td><i class="fa fa-pen" id=edit-${idOf(name)} onclick=";"></i>`)}
  </table>
  <div class=cards>${each(
    ['May 2031', 'June 2031'],
    (
      month,
      index,
    ) => `<div><h3>${month}</h3><table role=grid><tr>${each(['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'], (day) => `<th>${day}`)}
      ${each([0, 7, 14, 21], (week) => `<tr>${each([1, 2, 3, 4, 5, 6, 7], (day) => (week + day === [9, 24][index] ? `<td><button id=${month[0]}${week + day}>${week + day}</button>` : `<td>${week + day}`))}`)}</table></div>`,
  )}</div>
  <fieldset><legend>Newsletter</legend><label><input type=radio name=news id=news> Yes</label></fieldset>
  <fieldset><legend>Offers</legend><label><input type=radio name=offers id=offers> Yes</label></fieldset>
  <aside><h2>Danger zone</h2><p>Deleting a project cannot be undone. All its pages go with it.<p><button id=delete>Delete project</button></aside>`;

const roles = `
  <canvas id=map aria-label=Map width=120 height=40 style="cursor: pointer; border: 1px solid" onclick=";"></canvas>
  <img id=photo alt=Photo width=120 height=80 style="cursor: pointer" onclick=";">
  <div id=card draggable=true style="width: 90px">Write report</div>
  <div id=handle style="cursor: grab; width: 90px" onmousedown=";">Move me</div>
  <div id=drop style="border: 1px dashed; width: 200px; cursor: pointer" onclick=";" ondragover="return false" ondrop=";">Drop files here</div>
  <div role=grid>${each(PEOPLE, (name) => `<div role=row id=row-${idOf(name)} tabindex=-1 style="cursor: pointer" onclick=";"><span role=gridcell>${name}</span></div>`)}</div>
  ${each(
    ['Invoice', 'Holiday'],
    (
      subject,
    ) => `<div id=mail-${subject} style="cursor: pointer" onclick=";"><i class=icon-star onclick="event.stopPropagation()" id=star-${subject}></i>
      <b>Carol</b> ${subject} for the whole of next month <button id=archive-${subject}>Archive</button></div>`,
  )}
  <div role=tablist>${each(['Open', 'Closed'], (tab) => `<span role=tab id=tab-${tab}>${tab} <b>3</b></span> `)}</div>
  <div id=stop tabindex=0 style="cursor: pointer; width: 90px">Notebook</div>
  <div id=editor contenteditable style="border: 1px solid">Dear Sir</div>
  <div id=log aria-label=Log style="height: 40px; overflow: auto">${'<p>A line'.repeat(9)}</div>
  <details><summary id=summary>Advanced</summary></details>`;

export const GALLERY = { '/labels': HEAD + labels, '/contexts': HEAD + contexts, '/roles': HEAD + roles };
