// An answer's intents, where an author can widen a box, reword a sentence or drop one.
import { Framer, KEYS, closeUp, colour, contains } from "../work/framer.js";
import { area } from "../work/viewer.js";
import { element } from "./vet-item.js";

const KINDS = ["", "icon", "text", "icon+text", "field", "other"];
const MATCHES = ["not at all", "poorly", "well", "exactly"];
const GROWTH = 6; // pixels on each side, where no hierarchy has the button

export class IntentEditor {
  // `flagsOn(number)` gives the elements to put under an intent, or with null under them all.
  constructor(intents, flagsOn) {
    this.viewer = document.getElementById("framer").content.firstElementChild.cloneNode(true);
    this.rows = intents.map((given) => this.row(given));
    this.elements = [...this.rows.flatMap((row) => [row.line, ...flagsOn(row.number)]), ...flagsOn(null)];
    [this.active] = this.rows;
  }

  row(given) {
    const now = given.correction ?? given;
    const row = { given, number: given.number, style: colour(given.number), box: now.box };
    const act = (text, action, key) => {
      const button = element("button", { type: "button", className: "act", ariaLabel: `${text}: intent ${given.number}`, title: `Key: ${key}` }, text);
      button.addEventListener("click", () => (this.select(row), action()));
      return button;
    };
    row.text = element("textarea", { defaultValue: given.intent, value: now.intent, rows: 1, ariaLabel: `Intent ${given.number}`, placeholder: "Dropped" });
    row.kind = element("select", { ariaLabel: `Kind of control ${given.number}` },
      ...[...new Set([...KINDS, now.kind])].map((kind) => element("option", { value: kind, selected: kind === now.kind }, kind || "kind unknown")));
    row.chosenKind = given.correction ? now.kind : undefined;
    row.closeUp = element("span", { className: "close-up" });
    row.reset = act("Reset", () => this.adjust(given.box), "R");
    const guess = given.rating === null ? "" : element("span", { className: `badge ${given.subset === "mosaic_positive" ? "accepted" : "discarded"}` }, `Guess, matched ${MATCHES[given.rating]}`);
    row.line = element("div", { className: `intent ${row.style}` }, element("b", {}, given.number), row.closeUp,
      element("div", {}, row.text, element("div", { className: "row" },
        act(given.button ? "Whole button" : "Widen", () => this.widen(), "W"), act("Adjust", () => this.framer.arm(true), "B"), row.reset, row.kind, guess)));
    row.line.addEventListener("focusin", () => this.select(row));
    row.closeUp.addEventListener("click", () => this.select(row));
    row.text.addEventListener("input", () => this.draw());
    row.kind.addEventListener("change", () => (row.chosenKind = row.kind.value));
    return row;
  }

  // Once the viewer is in the page, since it measures itself.
  start(signal, done) {
    this.framer ??= new Framer(this.viewer, signal, {
      choose: (box) => (this.framer.arm(false), this.adjust(box)),
      adjust: (box) => this.adjust(box),
      // A stray click must not replace what the worker framed.
      pick: (point) => {
        const [under] = this.marks().filter((row) => contains(row.box, point)).sort((a, b) => area(a.box) - area(b.box));
        if (under) this.select(under);
        return true;
      },
      done: () => (this.framer.arm(false), done(this.active.text)),
    });
    this.draw();
    this.framer.resize();
  }

  marks = () => this.rows.filter((row) => row.given.image === this.active.given.image);

  select(row) {
    this.active = row;
    this.draw();
  }

  adjust(box) {
    this.active.box = box;
    this.draw();
  }

  widen() {
    const { given, box } = this.active;
    const whole = given.button && given.button.join() !== box.join() && area(given.button) > area(box);
    this.adjust(whole ? given.button : [...this.framer.clamp(box[0] - GROWTH, box[1] - GROWTH), ...this.framer.clamp(box[2] + GROWTH, box[3] + GROWTH)]);
  }

  // Whether the key was one of the editor's.
  onKey(key) {
    if (!this.active.given.image) return false;
    if (key === "w") this.widen();
    else if (key === "r") this.adjust(this.active.given.box);
    else if (key === "b") this.framer.arm(true);
    else if (key === "j" || key === "k") this.select(this.rows.at((this.rows.indexOf(this.active) + (key === "j" ? 1 : -1)) % this.rows.length));
    else return false;
    this.active.line.scrollIntoView({ block: "nearest" });
    return true;
  }

  draw() {
    const { active, framer } = this;
    for (const row of this.rows) {
      const { given, box } = row;
      row.reset.hidden = box.join() === given.box.join();
      row.line.classList.toggle("active", row === active);
      row.line.classList.toggle("changed", !row.reset.hidden || row.text.value !== given.intent);
      if (given.image && row.drawn !== box) row.closeUp.replaceChildren(closeUp(given.masked_image ?? given.image, given.width, given.height, box));
      row.drawn = box;
    }
    const { image, width, height } = active.given;
    framer.frame.hidden = !image;
    this.viewer.querySelector(".guide").textContent = image ? `Drag a new box for ${active.number}, or pull a corner. ${KEYS}` : "No image has been imported for this screen.";
    if (!image) return;
    framer.load(image, width, height);
    framer.show(this.marks(), active);
  }

  changes() {
    return this.rows.flatMap(({ given, number, box, text, chosenKind }) => {
      const changed = box.join() !== given.box.join() || text.value !== given.intent || (chosenKind ?? given.kind) !== given.kind;
      return changed ? [{ number, box, intent: text.value, kind: chosenKind }] : [];
    });
  }
}
