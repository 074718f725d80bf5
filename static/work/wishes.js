// One page of rows, each a frame on the screenshot and a sentence about it.
import { KEYS, closeUp, colour, hasMouse } from "./framer.js";
import { area, parseBox } from "./viewer.js";

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const shared = (one, other) => Math.max(0, Math.min(one[2], other[2]) - Math.max(one[0], other[0])) * Math.max(0, Math.min(one[3], other[3]) - Math.max(one[1], other[1]));

export class Wishes {
  constructor(section, image, framer, checks) {
    Object.assign(this, { section, image, framer, checks, fewest: Number(section.dataset.fewest) });
    this.rows = [...section.querySelectorAll(".wish")].map((line, index) => ({
      line, number: index + 1, style: colour(index + 1),
      text: line.querySelector("textarea"), field: line.querySelector("input"), button: line.querySelector("button"), note: line.querySelector(".hint"),
      get box() { return this.field.value ? parseBox(this.field.value) : null; },
    }));
    this.active = this.rows.find((row) => !this.isWhole(row)) ?? this.rows.at(-1);
    for (const row of this.rows) {
      row.line.classList.add(row.style);
      row.text.placeholder = row.number > this.fewest ? "Optional" : "I want to…";
      row.button.addEventListener("click", () => this.startFraming(row));
      // On reaching another sentence and not on blur, which would move a button from under the pointer.
      row.text.addEventListener("focus", () => {
        this.active = row;
        framer.arm(false);
        for (const other of this.rows) if (other !== row) other.note.textContent = this.hint(other);
        this.draw();
      });
      row.text.addEventListener("input", () => {
        if (row.note.textContent) row.note.textContent = this.hint(row);
        this.draw();
      });
    }
  }

  isWritten = (row) => !this.checks.filler.test(row.text.value);
  isWhole = (row) => this.isWritten(row) && Boolean(row.box);
  given = () => this.rows.filter(this.isWhole).map((row) => ({ intent: row.text.value, box: row.box }));
  // A finished row keeps its frame, unless the worker asked to frame it again.
  receiver = () => (this.isWhole(this.active) && !this.framer.armed && this.rows.find((row) => !row.box)) || this.active;

  startFraming(row) {
    this.active = row;
    this.framer.arm(true);
    this.framer.frame.parentElement.scrollIntoView({ block: "nearest" });
    this.draw();
  }

  choose(box, byKeys) {
    this.active = this.receiver();
    this.adjust(box);
    if (byKeys) return;
    this.framer.arm(false);
    // On a phone the keyboard would cover the picture before the corners could be pulled.
    if (hasMouse) this.done();
    else this.draw();
  }

  adjust(box) {
    const { field, note } = this.active;
    field.value = box.join();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (note.textContent) note.textContent = this.hint(this.active);
    this.draw();
  }

  done() {
    this.active.text.focus();
  }

  // The one button under the picture, for a finger.
  step() {
    if (this.active.box && !this.framer.armed && !this.isWritten(this.active)) this.done();
    else this.startFraming(this.receiver());
  }

  draw() {
    const { framer, active, image } = this;
    const used = this.rows.findLastIndex((row) => row.box || row.text.value || row === active && framer.armed) + 1;
    for (const row of this.rows) {
      row.line.hidden = row.number > Math.max(this.fewest, used + 1, active.number);
      row.line.classList.toggle("active", row === active);
      if (row.drawn !== row.field.value) row.button.replaceChildren(row.box ? closeUp(image.src, framer.width, framer.height, row.box) : "Frame");
      row.drawn = row.field.value;
    }
    framer.show(this.rows.filter((row) => row.box), active.box ? active : null);
    const viewer = framer.frame.parentElement;
    const waits = active.box && !this.isWritten(active);
    Object.assign(viewer.querySelector(".step"), { hidden: hasMouse || framer.armed, textContent: waits ? "Write" : "Frame" });
    viewer.querySelector(".guide").textContent = this.guide(waits);
  }

  guide(waits) {
    const { framer, active } = this;
    if (!hasMouse) return framer.armed ? "Drag around the control, or tap it." : waits ? "Pull a corner to adjust." : `Tap control ${this.receiver().number}, or press Frame and drag.`;
    if (!framer.armed) return waits ? "Pull a corner to adjust the frame." : `Drag around control ${this.receiver().number}, or click it.`;
    return `Drag a frame. ${KEYS}${framer.targets.length ? " N goes to the next control." : ""} Enter ends.${active.box ? ` Now ${active.box.join(", ")}.` : ""}`;
  }

  hint(row) {
    const { checks, framer } = this;
    const [said, { box }] = [words(row.text.value), row];
    if (box && area(box) > checks.largest * framer.width * framer.height) return "This frame covers most of the screen. Frame one control.";
    if (!row.text.value.trim()) return box ? "Write what you would want, or this frame is left out." : "";
    if (!this.isWritten(row)) return "That does not say what you would want.";
    if (!box) return "Frame the control that this is about.";
    if (this.rows.slice(0, row.number - 1).some((other) => words(other.text.value).join() === said.join())) return "This repeats an earlier sentence.";
    const label = checks.labels.filter((found) => shared(found, box) >= Math.min(area(found), area(box)) / 2).flatMap((found) => words(found[4]));
    const own = said.filter((word) => !label.includes(word));
    if (own.length < said.length && own.length < 2) return "This copies the label. Say why you would tap it.";
    if (checks.command.test(row.text.value)) return "Say what you would want, not what to tap.";
    return said.length < 3 && /^[\0-\u052f]*$/.test(row.text.value) ? "Write a whole sentence." : "";
  }

  objection() {
    const hints = this.rows.map((row) => (row.note.textContent = this.hint(row)));
    const unframed = this.rows.find((row) => this.isWritten(row) && !row.box);
    unframed?.button.focus();
    if (unframed) return `Frame the control for number ${unframed.number}.`;
    if (this.given().length < this.fewest) return `Frame ${this.fewest === 1 ? "a control" : `at least ${this.fewest} controls`}, and write what you would want.`;
    // Hints can be wrong, above all in other languages, so they hold an answer back only once.
    if (!hints.some(Boolean) || hints.join() === this.warnedAbout) return "";
    this.warnedAbout = hints.join();
    return "Please look at the hints above. If your answer is right as it is, send it again.";
  }
}
