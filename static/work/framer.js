// Exact boxes on a screenshot: drawn, pulled by their corners, or moved with the keys. All in image pixels.
import { ARROWS, LEAST_DRAG, Viewer, area } from "./viewer.js";

const STEP = 10; // of an arrow key; with Alt or Ctrl it is one pixel
const CORNERS = [[0, 1], [2, 1], [2, 3], [0, 3]]; // which of a box's sides meet at each
const SVG = "http://www.w3.org/2000/svg";

export const hasMouse = matchMedia("(pointer: fine)").matches;
export const KEYS = hasMouse ? "Arrow keys move it, Shift resizes, and Alt gives single pixels." : "";
export const colour = (number) => `part-${((number - 1) % 4) + 1}`;
export const contains = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;
const spanning = ([x1, y1], [x2, y2]) => [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];

// A small picture of one box and its surroundings.
export function closeUp(source, width, height, [left, top, right, bottom], room = 2) {
  const margin = Math.max(right - left, bottom - top) / 8 + room;
  const [svg, image, outline] = ["svg", "image", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin].join(" "));
  svg.setAttribute("aria-hidden", "true");
  for (const [name, value] of Object.entries({ href: source, width, height })) image.setAttribute(name, value);
  outline.setAttribute("d", `M${left} ${top}H${right}V${bottom}H${left}Z`);
  svg.append(image, outline);
  return svg;
}

// `on.choose(box)` gets a new box, `on.adjust(box)` a change to the selected one, and `on.done()` Enter or
// Escape. `on.pick(point)` may claim a click, which otherwise chooses the control that is there.
export class Framer extends Viewer {
  // Each mark is { box, style, number }.
  show(marks, selected) {
    this.selected = selected?.box ?? null;
    this.draw(marks.map((mark) => [mark.box, `${mark.style}${mark === selected ? " selected" : ""}`]), selected?.style ?? "");
    const pin = (className, [x, y], text = "") => {
      const made = Object.assign(document.createElement("span"), { className, textContent: text, ariaHidden: "true" });
      Object.assign(made.style, { left: `${(100 * x) / this.width}%`, top: `${(100 * y) / this.height}%` });
      return made;
    };
    const tags = marks.filter((mark) => mark.number && mark !== selected).map((mark) => pin(`tag ${mark.style}`, mark.box, mark.number));
    const handles = selected ? CORNERS.map((sides, n) => pin(`handle corner-${n} ${selected.style}`, sides.map((side) => selected.box[side]))) : [];
    this.stage.querySelector(".pins").replaceChildren(...tags, ...handles);
  }

  reveal() {
    this.svg.querySelector(".selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  listenToPointer() {
    let drag = null;
    const moved = (event) => (drag.moved ||= Math.hypot(event.clientX - drag.clientX, event.clientY - drag.clientY) >= (drag.pull ? 1 : LEAST_DRAG));
    // A handle lies outside its corner, which moves as far as the pointer does and does not jump to it.
    const boxFor = (event) => spanning(drag.anchor, this.clamp(...this.exactPointOf(event).map((at, axis) => at + (drag.pull?.[axis] ?? 0))));
    const end = () => this.tryOut((drag = null));
    this.stage.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return end();
      const { clientX, clientY } = event;
      const corner = [...this.stage.querySelectorAll(".handle")].indexOf(event.target);
      const at = (n) => CORNERS[n % 4].map((side) => this.selected[side]);
      drag = corner < 0
        ? { clientX, clientY, anchor: this.pointOf(event), scrolls: event.pointerType === "touch" && !this.armed }
        : { clientX, clientY, anchor: at(corner + 2), pull: this.exactPointOf(event).map((from, axis) => at(corner)[axis] - from) };
      event.preventDefault();
      this.stage.setPointerCapture(event.pointerId);
    });
    this.stage.addEventListener("pointermove", (event) => drag && moved(event) && !drag.scrolls && this.tryOut(boxFor(event)));
    this.stage.addEventListener("pointercancel", end);
    this.stage.addEventListener("pointerup", (event) => {
      if (!drag) return;
      const [{ anchor, pull, scrolls }, dragged, box] = [drag, moved(event), boxFor(event)];
      end();
      if (!dragged && !pull && !this.on.pick?.(anchor)) this.on.choose(this.boxAt(anchor));
      if (dragged && !scrolls && area(box) > 0) this.on[pull ? "adjust" : "choose"](box);
    });
  }

  onKey(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (ARROWS[key]) this.moveBy(ARROWS[key].map((way) => way * (event.altKey || event.ctrlKey ? 1 : STEP)), event.shiftKey);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key === "Enter" || key === "Escape") this.on.done();
    else if ("+=-".includes(key)) this.zoomBy(key === "-" ? -1 : 1);
    else if ("np".includes(key) && this.targets.length) this.jump(key === "n" ? 1 : -1);
    else return;
    event.preventDefault();
    event.stopPropagation();
    if (document.activeElement === this.frame) this.reveal();
  }

  jump(step) {
    const at = this.targets.findIndex((box) => box.join() === this.selected?.join());
    this.on[this.selected ? "adjust" : "choose"](this.targets.at(at < 0 ? Math.min(step, 0) : (at + step) % this.targets.length), true);
  }

  moveBy([dx, dy], resizing) {
    if (!this.selected) return this.on.choose(this.around([this.width / 2, this.height / 2]), true);
    const [left, top, right, bottom] = this.selected;
    const within = (value, least, most) => Math.max(least, Math.min(most, value));
    dx = within(dx, resizing ? left + 1 - right : -left, this.width - right);
    dy = within(dy, resizing ? top + 1 - bottom : -top, this.height - bottom);
    this.on.adjust([resizing ? left : left + dx, resizing ? top : top + dy, right + dx, bottom + dy]);
  }
}
