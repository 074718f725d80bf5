// The intent task. The server sends the first of three pages alone, and the others once it has the guesses.
import { Framer, closeUp, colour } from "./framer.js";
import { runTasks, saver } from "./task.js";
import { Wishes } from "./wishes.js";

const SAVE_AFTER_MS = 1000;

// The second page. It has the methods of `Wishes`, and its frames are fixed.
function ratings(section, image, framer, guesses) {
  const scales = [...section.querySelectorAll(".guess")];
  const unrated = () => scales.find((scale) => !scale.hidden && !scale.querySelector(":checked"));
  const nothing = () => {};
  const draw = () => {
    const marks = guesses().map(({ intent, box }, index) => {
      scales[index].classList.add(colour(index + 1));
      scales[index].querySelector("q").textContent = intent;
      // With room around the icon, for its label.
      scales[index].querySelector(".close-up").replaceChildren(closeUp(image.src, framer.width, framer.height, box, Math.min(framer.width, framer.height) / 30));
      return { box, number: index + 1, style: colour(index + 1) };
    });
    scales.forEach((scale, index) => (scale.hidden = index >= marks.length));
    framer.show(marks, null);
    const viewer = framer.frame.parentElement;
    viewer.querySelector(".guide").textContent = "These are the frames of your guesses.";
    viewer.querySelector(".step").hidden = true;
  };
  const objection = () => {
    unrated()?.querySelector("input").focus();
    return unrated() ? `Rate how well the icon matched guess ${scales.indexOf(unrated()) + 1}.` : "";
  };
  return { section, image, draw, objection, unrated, choose: nothing, adjust: nothing, done: nothing };
}

runTasks((main, signal) => {
  const form = main.querySelector("#answer");
  const part = (selector) => main.querySelector(selector);
  const { dataset } = part(".pages");
  const checks = { filler: new RegExp(dataset.filler, "iu"), command: new RegExp(dataset.command, "iu"), largest: Number(dataset.largest), labels: JSON.parse(dataset.labels) };
  let page;
  const framer = new Framer(part(".viewer"), signal, {
    choose: (box, byKeys) => page.choose(box, byKeys), adjust: (box) => page.adjust(box), done: () => page.done(),
  });
  const guessing = part(".guessing") && new Wishes(part(".guessing"), part(".masked"), framer, { ...checks, labels: [] });
  const rating = part(".rating") && ratings(part(".rating"), part(".original"), framer, guessing?.given ?? (() => JSON.parse(dataset.guesses)));
  const writing = part(".writing") && new Wishes(part(".writing"), part(".original"), framer, checks);
  const pages = [guessing, rating, writing].filter(Boolean);
  const say = (text) => (part(".message").textContent = text);

  function show(chosen) {
    page = chosen;
    for (const other of pages) other.section.hidden = other.image.hidden = true;
    page.section.hidden = page.image.hidden = false;
    part(".onward").hidden = page === writing;
    part(".back").hidden = !(rating && page === writing);
    for (const button of form.querySelectorAll("[value=next], [value=finish]")) button.hidden = page !== writing;
    framer.arm(false);
    page.draw();
    page.section.querySelector("h2").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // Going on asks the server only where the next page is not here yet.
  main.addEventListener("submit", (event) => {
    if (page === writing || (event.submitter && event.submitter.value !== "advance")) return;
    const following = pages[pages.indexOf(page) + 1];
    if (event.submitter && !following) return;
    event.preventDefault();
    event.stopPropagation();
    if (!following) setTimeout(() => part(".onward").click());
    else if (!say(page.objection())) show(following);
  }, { capture: true, signal });
  part(".back").addEventListener("click", () => show(rating));
  part(".step").addEventListener("click", () => page.step());
  framer.frame.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });

  const save = saver(form, (text) => (part(".saved").textContent = text));
  let waiting = null;
  const flush = () => {
    clearTimeout(waiting);
    if (waiting && !signal.aborted) save();
    waiting = null;
  };
  form.addEventListener("input", () => {
    say("");
    waiting ??= setTimeout(flush, SAVE_AFTER_MS);
  });
  document.addEventListener("visibilitychange", flush, { signal });

  show(pages[0]);
  if (page === rating && !rating.unrated()) show(writing);
  return () => page.objection();
});
