// Pressing a button takes the focus from a field, which changes the table, which redraws the panels.
// If that happened at once, the button would have moved or gone before it was let go.

/** @type {(() => void)[] | undefined} */
let waiting;

function release() {
  const jobs = waiting ?? [];
  waiting = undefined;
  for (const job of jobs) job();
}

export function watchClicks() {
  window.addEventListener(
    "mousedown",
    ({ target }) => {
      release();
      if (target instanceof Element && target.closest("button, summary, label, input, textarea"))
        waiting = [];
    },
    true,
  );
  // After the click, which comes straight after these.
  for (const type of ["mouseup", "dragend", "contextmenu"])
    window.addEventListener(type, () => setTimeout(release), true);
}

/** @param {() => void} job It is done now, or once the click that is under way has landed. */
export function afterClick(job) {
  if (waiting) waiting.push(job);
  else job();
}
