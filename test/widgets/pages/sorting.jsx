import { closestCenter, DndContext } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import Sortable from 'sortablejs';
import jQuery from 'jquery';

const library = new URLSearchParams(location.search).get('library');
const NAMES = ['Ash', 'Beech', 'Cedar', 'Elm', 'Fir'];
const LOOK = 'width: 240px; margin: 4px; padding: 10px; border: 1px solid; list-style: none; cursor: move';
const app = document.querySelector('#app');

function plainList() {
  app.innerHTML = `<ul>${NAMES.map((name) => `<li style="${LOOK}">${name}</li>`).join('')}</ul>`;
  const list = app.firstChild;
  return { list, tell: () => report(Array.from(list.children, (item) => item.textContent)) };
}

function Item({ id }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  const moved = { transition, transform: transform && `translate(${transform.x}px, ${transform.y}px)` };
  const style = { width: 240, margin: 4, padding: 10, border: '1px solid', ...moved };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </div>
  );
}

function Kit() {
  const [names, setNames] = useState(NAMES);
  function drop({ active, over }) {
    const sorted = arrayMove(names, names.indexOf(active.id), names.indexOf(over.id));
    setNames(sorted);
    report(sorted);
  }
  return (
    <DndContext collisionDetection={closestCenter} onDragEnd={drop}>
      <SortableContext items={names} strategy={verticalListSortingStrategy}>
        {names.map((id) => (
          <Item key={id} id={id} />
        ))}
      </SortableContext>
    </DndContext>
  );
}

if (library === 'dnd-kit') {
  createRoot(app).render(<Kit />);
} else if (library === 'jQuery UI') {
  self.jQuery = jQuery;
  require('jquery-ui/dist/jquery-ui.js');
  const { list, tell } = plainList();
  jQuery(list).sortable({ stop: tell });
} else {
  const { list, tell } = plainList();
  Sortable.create(list, { animation: 150, forceFallback: library.endsWith('pointer'), onEnd: tell });
}
