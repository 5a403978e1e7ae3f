// Searches a site's gallery, and shows what has been done. Without it, the gallery is still a list of links.
'use strict';
const byId = id => document.getElementById(id);
const sections = [...document.querySelectorAll('section')];
const lessons = [...document.querySelectorAll('section li')].map(card => ({
  card,
  section: card.closest('section'),
  address: card.querySelector('a').href,
  title: card.querySelector('b').textContent,
  words: card.dataset.words.split('|').map(list => list.split(' ')),
}));

// The rule of GalleryEntry.rank: 0 for the whole title, or how many lists it takes to find every word, or -1.
function rank(lesson, wanted) {
  if (wanted.join(' ') === lesson.words[0].join(' ')) return 0;
  const needed = wanted.map(start => lesson.words.findIndex(list => list.some(word => word.startsWith(start))));
  return needed.includes(-1) ? -1 : 1 + Math.max(...needed);
}

function search() {
  const wanted = [...new Set(byId('search').value.toLowerCase().split(/[^\p{L}\p{N}*]+/u).filter(word => word))];
  const found = wanted.length === 0 ? [] : lessons
    .map(lesson => ({card: lesson.card, rank: rank(lesson, wanted)}))
    .filter(match => match.rank >= 0)
    .sort((one, other) => one.rank - other.rank);
  byId('found').replaceChildren(...found.map(match => match.card.cloneNode(true)));
  sections.forEach(section => section.hidden = wanted.length > 0);
  byId('outcome').textContent = wanted.length === 0 ? ''
    : found.length === 0 ? 'No lesson has all of those words.'
    : found.length === 1 ? '1 lesson' : found.length + ' lessons';
}

// A lesson's page writes this key, in DoneMark. Its value is the time.
const keyOf = lesson => 'sightline done ' + lesson.address.replace(/\.html$/, '');

function timeDone(lesson) {
  try {
    return Number(localStorage.getItem(keyOf(lesson))) || 0;
  } catch (refused) {
    return 0;
  }
}

function showProgress() {
  const done = lessons.filter(timeDone).sort((one, other) => timeDone(one) - timeDone(other));
  lessons.forEach(lesson => lesson.card.querySelector('i').hidden = !done.includes(lesson));
  document.querySelectorAll('.count').forEach((count, week) => {
    const its = lesson => lesson.section === sections[week];
    count.textContent = done.filter(its).length + '/' + lessons.filter(its).length;
  });
  byId('progress').textContent = done.length + ' of ' + lessons.length + ' done';
  byId('clear-done').hidden = done.length === 0;
  // The rule of DoneLessons.next: the first that is not done, from the latest that is and round to the start.
  const latest = Math.max(0, lessons.indexOf(done[done.length - 1]));
  const next = [...lessons.slice(latest), ...lessons].find(lesson => !done.includes(lesson));
  byId('start').hidden = !next;
  if (next) {
    byId('start').href = next.address;
    byId('start').textContent = (done.length === 0 ? 'Start here: ' : 'Carry on: ') + next.title;
  }
  search();
}

byId('search').hidden = false;
byId('search').addEventListener('input', search);
byId('search').addEventListener('keydown', event => {
  // A phone's Enter only puts its keyboard away, so that the results can be seen.
  if (event.key === 'Enter' && matchMedia('(pointer: coarse)').matches) event.target.blur();
  else if (event.key === 'Enter') document.querySelector('#found a')?.click();
});
document.querySelector('nav')?.addEventListener('click', () => {
  byId('search').value = '';
  search();
});
byId('clear-done').addEventListener('click', () => {
  if (confirm('Mark every lesson here as not done? Your changes to the lessons are kept.')) {
    lessons.forEach(lesson => localStorage.removeItem(keyOf(lesson)));
    showProgress();
  }
});
// Back may bring the page as it was left, and another tab may finish a lesson.
['pageshow', 'storage'].forEach(type => addEventListener(type, showProgress));
showProgress();
