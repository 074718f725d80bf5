// The caption task: hints, marks and the count of pasted characters.
import { runTasks } from "./task.js";
import { Viewer, parseBox } from "./viewer.js";

const hasMouse = matchMedia("(pointer: fine)").matches;

runTasks((main, signal) => {
  const form = main.querySelector("#answer");
  const fields = [...form.querySelectorAll(".captions textarea")];
  markParts(main, signal);
  for (const field of fields) {
    field.addEventListener("paste", (event) => {
      form.pasted.value = Number(form.pasted.value) + event.clipboardData.getData("text").length;
    });
  }
  if (hasMouse) fields[0].focus({ preventScroll: true });
  return giveHints(form.querySelector(".captions").dataset, fields);
});

function giveHints(patterns, fields) {
  const [filler, location] = [patterns.filler, patterns.location].map((source) => new RegExp(source, "iu"));
  const [high, ...low] = fields;
  const plain = (field) => field.value.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  const note = (field) => document.getElementById(`${field.id}-hint`);

  function hint(field) {
    if (!field.value.trim()) return "";
    if (filler.test(field.value)) return field === high ? "That is not a description." : "That is not a description. You can leave a box empty.";
    if (fields.slice(0, fields.indexOf(field)).some((other) => plain(other) === plain(field))) return "This repeats an earlier sentence.";
    if (field !== high && !location.test(field.value)) return "Say where it is, such as “at the top left”.";
    return field.value.length >= field.maxLength ? `That is the limit of ${field.maxLength} characters.` : "";
  }

  for (const field of fields) {
    field.addEventListener("input", () => {
      if (note(field).textContent || field.value.length >= field.maxLength) note(field).textContent = hint(field);
    });
    // On reaching another caption and not on blur, which would move a button from under the pointer.
    field.addEventListener("focus", () => fields.forEach((other) => other !== field && (note(other).textContent = hint(other))));
  }

  let warnedAbout = "";
  return () => {
    fields.forEach((field) => (note(field).textContent = hint(field)));
    const missing = filler.test(high.value) ? high : low.every((field) => filler.test(field.value)) && low[0];
    if (missing) {
      missing.focus();
      return missing === high ? "Write a sentence on what the screen is for." : "Describe at least one part of the screen.";
    }
    // Hints can be wrong, above all in other languages, so they hold an answer back only once.
    const hints = fields.map(hint);
    if (!hints.some(Boolean) || hints.join() === warnedAbout) return "";
    warnedAbout = hints.join();
    return "Please look at the hints above. If your answer is right as it is, submit it again.";
  };
}

function markParts(main, signal) {
  const parts = [...main.querySelectorAll(".part")].map((row, index) => ({
    row, number: index + 1, text: row.querySelector("textarea"), box: row.querySelector("input"), button: row.querySelector(".mark"),
  }));
  let active = parts[0];
  const viewer = new Viewer(main.querySelector(".viewer"), signal, { choose: (box) => finish(box.join()), cancel: () => finish("") });

  function finish(box) {
    active.box.value = box;
    active.box.dispatchEvent(new Event("input", { bubbles: true }));
    viewer.arm(false);
    active.text.focus();
    redraw();
  }

  function guide() {
    if (!hasMouse) return viewer.armed ? `Tap part ${active.number}, or drag around it.` : "";
    if (!viewer.armed) return `Optional: click or drag on the picture to mark part ${active.number}.`;
    return `Click or drag, or use the arrow keys${viewer.targets.length ? "" : " (Shift resizes)"} and Enter.`;
  }

  function redraw() {
    for (const { row, box, button } of parts) {
      row.classList.toggle("marked", Boolean(box.value));
      button.textContent = box.value ? "Clear" : "Mark";
    }
    const marked = parts.filter((part) => part.box.value);
    viewer.draw(marked.map((part) => [parseBox(part.box.value), `part-${part.number}`]), `part-${active.number}`);
    main.querySelector(".guide").textContent = guide();
  }

  for (const part of parts) {
    part.text.addEventListener("focus", () => {
      active = part;
      viewer.arm(false);
      redraw();
    });
    part.button.addEventListener("click", () => {
      active = part;
      if (part.box.value) return finish("");
      viewer.arm(true);
      viewer.frame.scrollIntoView({ block: "nearest" });
      redraw();
    });
  }
  redraw();
}
