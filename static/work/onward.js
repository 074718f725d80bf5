// Leaves the page after a few seconds, unless its reader asks to stay. No address means this page again.
const note = document.querySelector("[data-onward]");
const timer = setTimeout(() => (note.dataset.onward ? location.assign(note.dataset.onward) : location.reload()), 1000 * note.dataset.seconds);
note.hidden = false;
note.querySelector("button").addEventListener("click", () => {
  clearTimeout(timer);
  note.hidden = true;
});
