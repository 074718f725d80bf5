// Takes a screenshot and an intent, asks the API, and draws its answer.
import { recordWith } from "./recorder.js";

const byId = (id) => document.getElementById(id);
const [form, chooser, intent, picture, status, problem] = ["locate", "image", "intent", "picture", "status", "problem"].map(byId);
const FAILED = "The site did not answer. Reload the page and try again.";
let screenshot;
let waitingRecording; // made before there was a screenshot
let turn = 0; // an answer is dropped if something else was asked meanwhile

function clear() {
  byId("found").replaceChildren();
  picture.querySelector("g").replaceChildren();
  byId("no-fit").hidden = problem.hidden = true;
  status.textContent = "";
  return ++turn;
}

function complain(message) {
  clear();
  Object.assign(problem, { textContent: message, hidden: false });
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const shape = (name, attributes) => set(document.createElementNS(picture.namespaceURI, name), attributes);

function frame(width, height) {
  set(picture, { viewBox: `0 0 ${width} ${height}` }).removeAttribute("hidden");
  set(picture.querySelector("image"), { width, height });
  form.classList.toggle("wide", width > height);
}

function mark({ box: [left, top, right, bottom] }, place, [width, height]) {
  const d = `M${left} ${top}H${right}V${bottom}H${left}Z`;
  const r = 11 / picture.getScreenCTM().a;
  const x = Math.min(Math.max(left - r / 2, r), width - r);
  const y = Math.min(Math.max(top - r / 2, r), height - r);
  const number = Object.assign(shape("text", { x, y, "font-size": 1.25 * r }), { textContent: place });
  const group = shape("g", { class: `part-${place}` });
  group.append(shape("path", { d, class: "halo" }), shape("path", { d, class: place > 1 ? "mark later" : "mark" }), shape("circle", { cx: x, cy: y, r }), number);
  return group;
}

function entry({ box, score, kind, label, reason }, place) {
  const item = byId("area").content.firstElementChild.cloneNode(true);
  item.className = `part-${place}`;
  item.querySelector("b").textContent = label || kind || "The whole screenshot";
  item.querySelector(".badge").textContent = score > 0 && score < 0.005 ? "<1%" : `${Math.round(100 * score)}%`;
  item.querySelector(".reason").textContent = reason;
  item.querySelector(".quiet").textContent = [kind, `tap at ${(box[0] + box[2]) >> 1}, ${(box[1] + box[3]) >> 1}`].filter(Boolean).join(" · ");
  return item;
}

function show(answer) {
  const areas = [answer, ...answer.alternatives];
  frame(...answer.size);
  picture.querySelector("g").append(...areas.map((area, n) => mark(area, n + 1, answer.size)).reverse());
  byId("found").append(...areas.map((area, n) => entry(area, n + 1)));
  byId("no-fit").hidden = answer.fits;
}

async function ask(recording) {
  waitingRecording = screenshot ? undefined : recording;
  if (!screenshot) return complain("Choose a screenshot too.");
  if (!recording && !intent.value.trim()) return complain("Type or say what you want to do.");
  const mine = clear();
  const body = new FormData(form);
  const [choice] = byId("choice").selectedOptions;
  body.set("image", screenshot);
  body.set(choice.dataset.field, choice.value);
  body.set(recording ? "audio" : "intent", recording ?? intent.value);
  status.textContent = "Looking… The first time, the model has to load.";
  const [ok, answer] = await fetch(form.action, { method: "POST", body })
    .then(async (response) => [response.ok, await response.json()])
    .catch(() => [false, [FAILED]]);
  if (mine !== turn) return;
  if (!ok) return complain(Object.values(answer).flat().join(" "));
  status.textContent = recording ? `Heard: “${answer.intent}”` : "";
  if (recording) intent.value = answer.intent;
  show(answer);
}

async function preview(file) {
  const reader = new FileReader();
  const image = new Image();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(file));
  image.src = reader.result; // the content policy allows data: addresses, and not blob:
  return image.decode().then(() => image, () => null);
}

async function take(file) {
  const image = await preview(file);
  if (!image) return complain(`${file.name} is not a PNG, JPEG, WebP, GIF or BMP image.`);
  clear();
  screenshot = file;
  const chosen = new DataTransfer();
  chosen.items.add(file);
  chooser.files = chosen.files;
  set(picture.querySelector("image"), { href: image.src });
  frame(image.naturalWidth, image.naturalHeight);
  if (waitingRecording || intent.value.trim()) ask(waitingRecording);
  else intent.focus({ preventScroll: true });
}

function receive(event, [file]) {
  if (!file) return;
  event.preventDefault();
  if (/^(audio|video)\//.test(file.type)) ask(file);
  else take(file);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
chooser.addEventListener("change", () => chooser.files[0] && take(chooser.files[0]));
byId("recording").addEventListener("change", ({ target }) => target.files[0] && ask(target.files[0]));
byId("choice").addEventListener("change", () => screenshot && intent.value.trim() && ask());
document.addEventListener("paste", (event) => receive(event, event.clipboardData.files));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer.files));
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", name === "dragover");
  });
}
recordWith(byId("speak"), {
  onStart() {
    clear();
    status.textContent = "Listening… Press Stop when you have said it.";
  },
  onRecorded: ask,
  onProblem: complain,
});
