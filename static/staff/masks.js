// The mask editor: draw, adjust and remove the boxes that hide a screen's button labels.
import { Framer, KEYS, contains } from "../work/framer.js";
import { area } from "../work/viewer.js";

const byId = (id) => document.getElementById(id);
const field = byId("boxes");
const viewer = byId("mask-picture").appendChild(byId("framer").content.firstElementChild.cloneNode(true));
const { image, width, height, targets } = byId("mask-picture").dataset;
const saved = JSON.stringify(JSON.parse(field.value));
const masks = JSON.parse(saved).map((box) => ({ box, style: "part-1" }));
let selected = null;

viewer.querySelector(".stage").dataset.targets = targets;
const framer = new Framer(viewer, undefined, {
  choose(box, byKeys) {
    masks.push((selected = { box, style: "part-1" }));
    if (!byKeys) framer.arm(false);
    framer.frame.focus({ preventScroll: true });
    draw();
  },
  adjust(box) {
    selected.box = box;
    draw();
  },
  pick(point) {
    [selected = null] = masks.filter((mask) => contains(mask.box, point)).sort((a, b) => area(a.box) - area(b.box));
    framer.frame.focus({ preventScroll: true });
    draw();
    return selected || !framer.targets.some((box) => contains(box, point));
  },
  done() {
    framer.arm(false);
    select(null);
  },
});

function select(mask) {
  selected = mask;
  draw();
  framer.reveal();
}

function draw() {
  framer.show(masks, selected);
  field.value = JSON.stringify(masks.map((mask) => mask.box));
  byId("remove").disabled = !selected;
  byId("next-mask").disabled = !masks.length;
  byId("count").textContent = `${masks.length} mask${masks.length === 1 ? "" : "s"}${field.value === saved ? "" : ", not saved yet"}`;
  viewer.querySelector(".guide").textContent = selected ? `${selected.box.join(", ")}. ${KEYS}` : "Drag around a label to hide it. Click a mask to change it.";
}

const actions = {
  add: () => (select(null), framer.arm(true)),
  "next-mask": () => (select(masks[(masks.indexOf(selected) + 1) % masks.length] ?? null), framer.frame.focus()),
  remove: () => selected && (masks.splice(masks.indexOf(selected), 1), select(null), framer.frame.focus()),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
framer.frame.addEventListener("keydown", (event) => {
  const action = actions[{ Delete: "remove", Backspace: "remove", j: "next-mask" }[event.key]];
  if (action) event.preventDefault();
  action?.();
});
let leaving = false;
field.form.addEventListener("submit", () => (leaving = true));
addEventListener("beforeunload", (event) => !leaving && field.value !== saved && event.preventDefault());

framer.load(image, Number(width), Number(height));
draw();
