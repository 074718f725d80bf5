// The rating task: one screen at a time, with progress saved on the server after each.
import { runTasks, saver } from "./task.js";

runTasks((main, signal) => {
  const form = main.querySelector("#answer");
  const [items, images] = [[...form.querySelectorAll(".item")], [...main.querySelectorAll(".frame img")]];
  const [back, onward, submit] = [".back", ".onward", "[value=next]"].map((part) => form.querySelector(part));
  const say = (text) => (form.querySelector(".message").textContent = text);
  const unrated = (item) => [...item.querySelectorAll("fieldset")].find((scale) => !scale.querySelector(":checked"));
  const reminded = new Set();
  let at = 0;
  const save = saver(form, (text) => (main.querySelector(".guide").textContent = text));

  function show(number) {
    at = Math.max(0, number);
    items.forEach((item, n) => (item.hidden = images[n].hidden = n !== at));
    if (images[at + 1]) images[at + 1].loading = "eager";
    back.hidden = at === 0;
    onward.hidden = at >= items.length - 1;
    submit.hidden = !onward.hidden;
    items[at]?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function objection() {
    const scale = unrated(items[at]);
    scale?.querySelector("input").focus();
    if (scale) return `Choose an answer to “${scale.querySelector("legend").textContent}”`;
    const fields = [...items[at].querySelectorAll("textarea")];
    if (!fields.length || fields.some((field) => field.value.trim()) || reminded.has(at)) return "";
    reminded.add(at);
    fields[0].focus();
    return "Please explain your ratings in a few words. Ratings without an explanation may not be used.";
  }

  function move(step) {
    say(step > 0 ? objection() : "");
    if (form.querySelector(".message").textContent) return;
    save();
    show(at + step);
  }

  back.addEventListener("click", () => move(-1));
  onward.addEventListener("click", () => move(1));
  form.querySelector(".quit").addEventListener("click", (event) => {
    if (!confirm("Give up all the screens of this task? Your answers so far are deleted.")) event.preventDefault();
  });
  // Enter asks for a submit, which before the last screen means the next one.
  main.addEventListener("submit", (event) => {
    if (onward.hidden || (event.submitter ?? submit) !== submit) return;
    event.preventDefault();
    event.stopPropagation();
    move(1);
  }, { capture: true, signal });
  form.addEventListener("keydown", (event) => {
    if (!/^[1-9]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey || !event.target.matches(".item, [type=radio]")) return;
    const scale = event.target.closest("fieldset") ?? unrated(items[at]);
    const choice = scale?.querySelector(`[value="${event.key}"]`);
    if (!choice) return;
    event.preventDefault();
    choice.click();
    (unrated(items[at])?.querySelector("input") ?? items[at].querySelector("textarea") ?? choice).focus();
  });
  main.querySelector(".zoom").addEventListener("click", ({ target }) => {
    const zoomed = main.querySelector(".frame").classList.toggle("zoomed");
    [target.ariaPressed, target.textContent] = [String(zoomed), zoomed ? "−" : "+"];
  });

  if (matchMedia("(pointer: fine)").matches) main.querySelector(".guide").textContent = "Number keys choose answers, and Ctrl+Enter goes on.";

  const firstUnrated = () => items.findIndex(unrated);
  show(firstUnrated() < 0 ? items.length - 1 : firstUnrated());
  return () => {
    if (firstUnrated() >= 0 && firstUnrated() !== at) show(firstUnrated());
    return items.length ? objection() : "";
  };
});
