// The vetting queue. A verdict shows the next submission at once, and is saved in the background, in order.
import { IntentEditor } from "./vet-intents.js";
import { about, captions, cards, flagsOn, picture } from "./vet-item.js";

const AHEAD = 3;
const RENEW_MS = 10000;
const DONE = { accept: "Accepted", discard: "Discarded", unsure: "Passed to another author" };

const byId = (id) => document.getElementById(id);
const { project, audit, kind, csrf } = byId("vet").dataset;
const fields = () => [...byId("captions").querySelectorAll("textarea")];

let items = []; // held for this author; the first is on show
let shown = null;
let onShow = new AbortController();
let loaded = false;
let undoing = 0; // until the server agrees, a verdict would fall on the wrong submission
const unsaved = new Set();
const given = []; // verdicts that can be undone
let requests = Promise.resolve();

const inTurn = (step) => (requests = requests.then(step).catch((error) => say(error.message, true)));
const held = () => [...items, ...unsaved].map((item) => item.assignment);

async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf };
  const response = await fetch(`/api/${path}/`, { method: "POST", headers, body: JSON.stringify(body), keepalive: true })
    .catch(() => Promise.reject(new Error("The server cannot be reached.")));
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.detail ?? `The server answered ${response.status}.`), { refused: response.status === 409 });
}

function say(text, isFailure = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("failure", isFailure);
}

function show() {
  const [item = null] = items;
  byId("item").hidden = !item;
  byId("empty").hidden = Boolean(item) || !loaded || unsaved.size > 0;
  byId("undo").disabled = !given.length;
  if (item === shown) return;
  shown = item;
  byId("item").dataset.assignment = item?.assignment ?? "";
  if (!item) return;
  byId("picture").className = "";
  if (item.intents) item.editor ??= new IntentEditor(item.intents, (number) => flagsOn(item, number));
  byId("picture").replaceChildren(item.editor?.viewer ?? (item.cards ? "" : picture(item)));
  byId("about").replaceChildren(...about(item));
  byId("captions").replaceChildren(...(item.rows ??= item.editor?.elements ?? (item.cards ? cards(item) : captions(item))));
  byId("captions").scrollTop = 0;
  byId("note").value = item.note ?? "";
  if (item.low) fitCaptions();
  onShow.abort();
  item.editor?.start((onShow = new AbortController()).signal, () => byId("captions").focus());
  byId("captions").focus();
}

// Long answers get smaller type, so that no caption is judged unseen below the fold.
function fitCaptions() {
  const list = byId("captions");
  for (let size = 16; size >= 11; size--) {
    list.style.fontSize = `${size}px`;
    if (list.scrollHeight <= list.clientHeight) break;
  }
}

async function refill() {
  const count = Math.max(0, AHEAD - items.length);
  const taken = await post("vetting/take", { project, kind, audit: audit || null, order: byId("order").value, count, have: held() });
  for (const item of taken.items) {
    const src = (item.screen ?? item.intents?.[0])?.image;
    if (src) item.preloaded = Object.assign(new Image(), { src });
  }
  items.push(...taken.items);
  byId("waiting").textContent = `${taken.waiting.toLocaleString("en")} waiting`;
  byId("urgent").hidden = !taken.urgent;
  byId("urgent").textContent = `${taken.urgent} near automatic approval, shown first`;
  loaded = true;
  show();
}

function changesTo({ editor }) {
  if (editor) return editor.changes().length > 0 && { intents: editor.changes() };
  return fields().some((field) => field.value !== field.defaultValue) && { captions: fields().map((field) => field.value) };
}

function judge({ verdict, reason }) {
  if (!shown || undoing) return;
  const item = items.shift();
  const changes = verdict === "accept" && changesTo(item);
  const edited = Boolean(changes);
  item.note = byId("note").value;
  const body = { verdict, reasons: reason ? [reason] : [], note: item.note, ...changes };
  const entry = { item, review: null };
  given.push(entry);
  unsaved.add(item);
  show();
  inTurn(async () => {
    try {
      entry.review = (await post(`assignments/${item.assignment}/vet`, body)).id;
      say(`${DONE[verdict]}${edited ? " with your changes" : ""}.`);
    } catch (error) {
      if (given.includes(entry)) given.splice(given.indexOf(entry), 1);
      // After a refusal the queue knows best whether it still waits. Edits are worth keeping on show.
      if (!error.refused || edited) items.unshift(item);
      throw new Error(`Not saved. ${error.message}`);
    } finally {
      unsaved.delete(item);
      show();
    }
    await refill();
  });
}

function undo() {
  const entry = given.pop();
  undoing++;
  say("Undoing…");
  inTurn(async () => {
    if (!entry?.review) return;
    await post(`reviews/${entry.review}/undo`);
    items = [entry.item, ...items.filter((item) => item.assignment !== entry.item.assignment)];
    say("Undone.");
  }).then(() => {
    undoing--;
    show();
  });
  inTurn(refill);
}

function leaveFields(revert) {
  for (const field of revert ? fields() : []) {
    field.value = field.defaultValue;
    field.dispatchEvent(new Event("input"));
  }
  byId("captions").focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const inCaption = event.target.matches("textarea");
  if (inCaption || event.target.matches("input")) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (inCaption && event.key === "Enter") judge({ verdict: "accept" });
    else leaveFields(inCaption);
    return;
  }
  if (event.target.matches("#captions select")) return;
  if (shown?.editor?.onKey(event.key.toLowerCase())) return event.preventDefault();
  const button = [...document.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === event.key.toLowerCase());
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click(); // a key held down must not judge unseen work
});

for (const button of document.querySelectorAll("[data-verdict]")) button.addEventListener("click", () => judge(button.dataset));
byId("undo").addEventListener("click", undo);
byId("edit").addEventListener("click", () => (shown?.editor?.active.text ?? fields()[0])?.focus());
byId("picture").addEventListener("click", () => shown.editor || byId("picture").classList.toggle("zoomed"));
byId("order").addEventListener("change", () => inTurn(async () => {
  await post("vetting/release", { have: held() });
  items = [];
  await refill();
}));
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
addEventListener("pagehide", () => post("vetting/release", { have: held() }).catch(() => {}));
setInterval(() => document.hidden || inTurn(refill), RENEW_MS);
inTurn(refill);
