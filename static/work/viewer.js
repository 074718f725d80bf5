// The screenshot: zoom, and choosing a box on it by click, drag or arrow keys. Boxes are in image pixels.
const ZOOM_STEP = 1.5;
const LEAST_ZOOMS = 4; // steps; a large image has more, until its pixels are twice their size
export const LEAST_DRAG = 6; // screen pixels
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const parseBox = (text) => text.split(",").map(Number);
export const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);

export class Viewer {
  // `on.choose(box)` gets a finished box, and `on.cancel()` a change of mind.
  constructor(root, signal, on) {
    this.on = on;
    this.frame = root.querySelector(".frame");
    this.stage = root.querySelector(".stage");
    this.svg = root.querySelector("svg");
    ({ width: this.width, height: this.height } = this.svg.viewBox.baseVal);
    this.findTargets();
    this.zoom = 0;
    this.marks = [];
    this.trial = null;
    this.resize();
    addEventListener("resize", () => this.resize(), { signal });
    for (const button of root.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => this.zoomBy(Number(button.dataset.zoom)));
    }
    this.listenToPointer();
    this.frame.addEventListener("keydown", (event) => this.onKey(event));
  }

  findTargets() {
    this.targets = this.stage.dataset.targets.split(" ").filter(Boolean).map(parseBox)
      .filter((box) => area(box) < 0.9 * this.width * this.height)
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  // For a page whose script, and not the server, names the image.
  load(source, width, height) {
    const image = this.stage.querySelector("img");
    if (image.getAttribute("src") === source) return;
    Object.assign(image, { src: source, width, height });
    Object.assign(this, { width, height });
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.findTargets();
    this.resize();
  }

  resize() {
    const fit = Math.min(this.frame.offsetWidth, (this.frame.offsetHeight * this.width) / this.height);
    while (this.zoom > LEAST_ZOOMS && fit * ZOOM_STEP ** (this.zoom - 1) >= 2 * this.width) this.zoom--;
    this.stage.style.width = `${Math.floor(fit * ZOOM_STEP ** this.zoom) - 1}px`;
  }

  zoomBy(step) {
    const { frame } = this;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.zoom = Math.max(0, this.zoom + step);
    this.resize();
    frame.scrollTo(across * frame.scrollWidth - frame.clientWidth / 2, down * frame.scrollHeight - frame.clientHeight / 2);
  }

  get armed() {
    return this.frame.classList.contains("marking");
  }

  // A finger scrolls the picture unless the viewer is armed.
  arm(armed) {
    this.frame.classList.toggle("marking", armed);
    this.tryOut(null);
    if (armed) this.frame.focus();
  }

  draw(marks, trialStyle) {
    [this.marks, this.trialStyle] = [marks, trialStyle];
    this.tryOut(this.trial);
  }

  tryOut(box) {
    this.trial = box;
    const shown = box ? [...this.marks, [box, `trial ${this.trialStyle}`]] : this.marks;
    this.svg.replaceChildren(...shown.map(([[left, top, right, bottom], style]) => {
      const path = document.createElementNS(this.svg.namespaceURI, "path");
      path.setAttribute("d", `M${left} ${top}H${right}V${bottom}H${left}Z`);
      path.setAttribute("class", style);
      return path;
    }));
  }

  clamp(x, y) {
    return [Math.round(Math.max(0, Math.min(this.width, x))), Math.round(Math.max(0, Math.min(this.height, y)))];
  }

  exactPointOf(event) {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    return [((event.clientX - left) / width) * this.width, ((event.clientY - top) / height) * this.height];
  }

  pointOf(event) {
    return this.clamp(...this.exactPointOf(event));
  }

  boxAt([x, y]) {
    const under = this.targets.filter(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
    return under.sort((a, b) => area(a) - area(b))[0] ?? this.around([x, y]);
  }

  around([x, y]) {
    const reach = Math.ceil(Math.min(this.width, this.height) / 20);
    return [...this.clamp(x - reach, y - reach), ...this.clamp(x + reach, y + reach)];
  }

  listenToPointer() {
    let start = null;
    const boxFor = (event) => {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < LEAST_DRAG) return this.boxAt(this.pointOf(start));
      const [[x1, y1], [x2, y2]] = [this.pointOf(start), this.pointOf(event)];
      return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
    };
    this.stage.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || (event.pointerType === "touch" && !this.armed)) return;
      event.preventDefault();
      start = event;
      this.stage.setPointerCapture(event.pointerId);
    });
    this.stage.addEventListener("pointermove", (event) => start && this.tryOut(boxFor(event)));
    this.stage.addEventListener("pointercancel", () => this.tryOut((start = null)));
    this.stage.addEventListener("pointerup", (event) => {
      const box = start && boxFor(event);
      this.tryOut((start = null));
      if (box && area(box) > 0) this.on.choose(box);
    });
  }

  onKey(event) {
    const arrow = ARROWS[event.key];
    if (!this.armed || !(arrow || event.key === "Enter" || event.key === "Escape")) return;
    event.preventDefault();
    if (!arrow) return event.key === "Enter" && this.trial ? this.on.choose(this.trial) : this.on.cancel();
    this.tryOut(this.targets.length ? this.nextTarget(arrow[0] + arrow[1]) : this.nudged(arrow, event.shiftKey));
    this.svg.lastChild.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  nextTarget(step) {
    const at = this.targets.indexOf(this.trial);
    return this.targets.at(at < 0 ? Math.min(step, 0) : (at + step) % this.targets.length);
  }

  nudged([across, down], resizing) {
    const [left, top, right, bottom] = this.trial ?? this.boxAt([this.width / 2, this.height / 2]);
    const [dx, dy] = [(across * this.width) / 40, (down * this.height) / 40];
    const box = [...(resizing ? [left, top] : this.clamp(left + dx, top + dy)), ...this.clamp(right + dx, bottom + dy)];
    return box[0] < box[2] && box[1] < box[3] ? box : [left, top, right, bottom];
  }
}
