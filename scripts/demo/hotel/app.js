const HOTELS = [
  {
    id: 'tejo-view',
    name: 'Tejo View',
    city: 'Lisbon',
    price: 95,
    hue: 205,
    perks: ['Breakfast', 'Pool'],
    about: 'A rooftop pool above the river.',
  },
  {
    id: 'casa-flora',
    name: 'Casa Flora',
    city: 'Lisbon',
    price: 120,
    hue: 20,
    perks: ['Free cancellation', 'Breakfast'],
    about: 'Nine rooms around a lemon tree.',
  },
  {
    id: 'alfama-rooms',
    name: 'Alfama Rooms',
    city: 'Lisbon',
    price: 80,
    hue: 330,
    perks: ['Free cancellation'],
    about: 'Steep lanes and the tram at the door.',
  },
  {
    id: 'ribeira-house',
    name: 'Ribeira House',
    city: 'Porto',
    price: 110,
    hue: 160,
    perks: ['Free cancellation', 'Breakfast'],
    about: 'A merchant’s house on the quay.',
  },
];
const PAGES = { trips: 'Your trips will be listed here.', help: 'This site is a demonstration. Nothing is charged.' };

const form = document.querySelector('#search');
const status = document.querySelector('#status');
const results = document.querySelector('#results');
const detail = document.querySelector('#detail');

const factsOf = (hotel) => [hotel.city, `€${hotel.price} a night`, ...hotel.perks].join(' · ');
const openHotel = () => HOTELS.find(({ id }) => location.hash === `#${id}`);

function cardFor(hotel) {
  const card = document.querySelector('#card').content.firstElementChild.cloneNode(true);
  card.dataset.id = hotel.id;
  card.style.setProperty('--hue', hotel.hue);
  Object.assign(card.querySelector('a'), { href: `#${hotel.id}`, textContent: hotel.name });
  card.querySelector('.facts').textContent = factsOf(hotel);
  return card;
}

function showPage() {
  const hotel = openHotel();
  detail.hidden = !hotel;
  results.hidden = Boolean(hotel);
  document.title = hotel ? `${hotel.name} · Small Stays` : 'Small Stays';
  status.textContent = PAGES[location.hash.slice(1)] ?? status.textContent;
  if (!hotel) return;
  detail.style.setProperty('--hue', hotel.hue);
  detail.querySelector('h2').textContent = hotel.name;
  detail.querySelector('.about').textContent = hotel.about;
  detail.querySelector('.facts').textContent = factsOf(hotel);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const city = form.elements.city.value.trim().toLowerCase();
  const perks = new FormData(form).getAll('perk');
  const found = HOTELS.filter((hotel) => hotel.city.toLowerCase().includes(city)).filter((hotel) =>
    perks.every((perk) => hotel.perks.includes(perk)),
  );
  results.replaceChildren(...found.map(cardFor));
  status.textContent = `${found.length} ${found.length === 1 ? 'hotel' : 'hotels'} found.`;
  history.replaceState(null, '', location.pathname);
  showPage();
});

document.querySelector('#book').addEventListener('click', async () => {
  const { name, price } = openHotel();
  const booking = { hotel: name, guests: Number(form.elements.guests.value), price };
  await fetch('bookings', { method: 'POST', body: JSON.stringify(booking) });
  status.textContent = `Booked: ${name}, ${booking.guests} guests, €${price} a night.`;
});

// Prices change while the page is open, as they do on real sites.
new EventSource('prices').addEventListener('message', ({ data }) => {
  const { id, price } = JSON.parse(data);
  const hotel = HOTELS.find((other) => other.id === id);
  hotel.price = price;
  const facts = results.querySelector(`[data-id="${id}"] .facts`);
  if (facts) facts.textContent = factsOf(hotel);
  showPage();
  void fetch('prices', { method: 'POST' });
});

addEventListener('hashchange', showPage);
showPage();
