// The benchmark's own pages. Each keeps a record of the trusted input that reached it.

export const FETCH_MS = 400;

/** The item, three spans, a box, a link, a bold word and a button. */
const ELEMENTS_PER_ROW = 8;

const SHOP = `<title>Shop</title>
<h1>Shop</h1>
<nav><a href="#home">Home</a> <a href="#offers">Offers</a> <a href="#cart" id="cart">Cart holds 0 items</a></nav>
<p>Green tea, 100 g <button id="add">Add to cart</button></p>
<script>
  var clicks = 0;
  add.onclick = (event) => {
    if (event.isTrusted) cart.textContent = 'Cart holds ' + ++clicks + ' items';
  };
</script>`;

const FETCH = `<title>Orders</title>
<button id="load">Load orders</button> <p id="orders"></p>
<script>
  var loading;
  load.onclick = () => {
    loading = fetch('/slow').then(async (response) => {
      orders.innerHTML = '<a href="#order">' + (await response.text()) + '</a>';
    });
  };
</script>`;

/** Every click replaces all its rows, so a tool that holds on to elements grows. */
const INBOX = `<title>Inbox</title>
<label>Note <input id="note"></label> <button id="next">Next page</button> <ul id="messages"></ul>
<script>
  var clicks = 0;
  next.onclick = () => {
    clicks++;
    const row = (_, i) => '<li><a href="#' + i + '">Message ' + clicks + '.' + i + '</a> <button>Archive</button>';
    messages.innerHTML = Array.from({ length: 10 }, row).join('');
  };
</script>`;

/** Two ways to take a file. `digest()` gives the hash of the one that came last. */
const UPLOAD = `<title>Files</title>
<label>Attachment <input type="file" id="shown"></label> <button id="choose">Choose a file</button> <p id="receipt"></p>
<script>
  var file;
  const take = ({ target }) => {
    file = target.files[0];
    receipt.textContent = 'Received ' + file.size + ' bytes';
  };
  shown.onchange = take;
  choose.onclick = () => Object.assign(document.createElement('input'), { type: 'file', onchange: take }).click();
  async function digest() {
    const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    return btoa(String.fromCharCode(...bytes));
  }
</script>`;

/** `change()` makes the button mean something else, and leaves it the same element in the same place. */
function changing(body: string, change: string): string {
  return `<title>Account</title>${body}
<script>
  var clicks = 0;
  target.onclick = () => { clicks++; receipt.textContent = 'Done'; };
  function change() { ${change} }
</script><p id="receipt"></p>`;
}

export const CHANGING_PAGES = [
  {
    path: '/label',
    label: 'Save draft',
    html: changing('<button id="target">Save draft</button>', `target.textContent = 'Send to everyone';`),
  },
  {
    path: '/row',
    label: 'Delete',
    html: changing(
      '<table><tr><td id="who">Alice</td><td><button id="target">Delete</button></td></tr>' +
        '<tr><td id="other">Bob</td><td><button>Delete</button></td></tr></table>',
      `who.textContent = 'Bob'; other.textContent = 'Alice';`,
    ),
  },
  {
    path: '/price',
    label: 'Buy now',
    html: changing(
      '<div><p>Total <span id="price">$10</span></p><button id="target">Buy now</button></div>',
      `price.textContent = '$1,000';`,
    ),
  },
];

export const LIST_SIZES = [2000, 20_000, 200_000];

/** The shop, above a list that brings the page to about this many elements. Its last link is "Final entry". */
function list(elements: number, inRoot = false): string {
  const row = (name: string): string =>
    `<li><span><input type="checkbox"></span> <span><a href="#entry">${name}</a></span> ` +
    '<span><b>In stock</b> <button>Edit</button></span></li>';
  const rows = Array.from({ length: elements / ELEMENTS_PER_ROW - 1 }, (_, index) => row(`Entry ${index}`));
  const items = `<ul>${rows.join('')}${row('Final entry')}</ul>`;
  return SHOP + (inRoot ? `<div><template shadowrootmode="open">${items}</template></div>` : items);
}

export const PAGES = new Map([
  ['/blank', '<title>Blank</title>'],
  ['/shop', SHOP],
  ['/fetch', FETCH],
  ['/inbox', INBOX],
  ['/upload', UPLOAD],
  ...CHANGING_PAGES.map(({ path, html }) => [path, html] as const),
  ['/list-in-root', list(20_000, true)],
  ...LIST_SIZES.map((size) => [`/list-${size}`, list(size)] as const),
]);
