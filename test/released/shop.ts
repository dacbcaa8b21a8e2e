// The page on which the stored flow and recording were made. It reports the order.
export const RECORDED_ORIGIN = 'http://127.0.0.1:47810';

export const SHOP = `<title>Shop</title>
  <label>Name <input id="who"></label>
  <label>Password <input id="word" type="password"></label>
  <label>Size <select id="size"><option>Small<option>Large</select></label>
  <label><input id="wrap" type="checkbox"> Gift wrap</label>
  <ul>
    <li>Green tea <button onclick="order('tea')">Order</button></li>
    <li>Café noir <button onclick="order('café')">Order</button></li>
  </ul>
  <p id="done"></p>
  <script>
    function order(item) {
      if (!confirm('Order now?')) return;
      report([who.value, word.value, size.value, wrap.checked, item].join());
      done.textContent = 'Thank you';
    }
  </script>`;
