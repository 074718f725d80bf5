// What every task page does: drafts, the clock, and a submit that outlasts a dropped connection.
import { keep, recall } from "./storage.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 20000;
const ANSWERS = ["next", "finish", "advance"];

// `prepare(main, signal)` sets up one task. It returns a function that gives a reason not to submit yet.
export function runTasks(prepare) {
  const main = document.querySelector("main");
  const form = main.querySelector("#answer");
  const say = (text) => (form.querySelector(".message").textContent = text);
  const ended = new AbortController();
  const draft = main.dataset.draft && `draft:${main.dataset.draft}`;

  if (draft) keepDraft(form, draft);
  if (main.dataset.secondsLeft) showClock(main, ended.signal);
  keepLoading(main, ended.signal);
  const objection = prepare(main, ended.signal);

  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const action = event.submitter?.value ?? "next";
    say(ANSWERS.includes(action) ? objection() : "");
    if (form.querySelector(".message").textContent) return;
    if ("preview" in form.dataset) return say("This is a preview, so nothing was sent.");

    form.ariaBusy = "true";
    const { response, page } = await deliver(form, action, say);
    form.ariaBusy = null;
    if (!response.ok) return say(page.querySelector(".message, h1")?.textContent ?? "That was refused.");
    keep(draft, null);
    if (!page.querySelector("#answer")) return location.replace(response.url);
    ended.abort();
    history.replaceState(null, "", response.url);
    main.replaceWith(page.querySelector("main"));
    scrollTo(0, 0);
    runTasks(prepare);
  });
}

// Sending twice is safe: the server keeps the first answer.
async function deliver(form, action, say) {
  for (;;) {
    try {
      const body = new URLSearchParams([...new FormData(form), ["action", action]]);
      const response = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (response.status < 500 && response.status !== 429) {
        return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
      }
    } catch {}
    say("The server cannot be reached. Your answer is kept on this device, and we keep trying to send it.");
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

// Gives a function that saves the unfinished answer on the server, and passes `report` a line about it.
export function saver(form, report) {
  const address = location.pathname;
  let saving = Promise.resolve(); // in turn, so that an older state never lands on a newer one
  let retry = null;
  return function save() {
    if ("preview" in form.dataset || !form.isConnected) return;
    const body = new URLSearchParams([...new FormData(form), ["action", "save"]]);
    saving = saving.then(async () => {
      const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
      report(response?.ok ? "Your answers so far are saved." : "No connection. Your answers are kept on this device.");
      clearTimeout(retry);
      if (!response || response.status >= 500 || response.status === 429) retry = setTimeout(save, RETRY_MS);
    });
  };
}

// A form with a `revision` counts its changes, so that this device's draft never buries a later one's.
function keepDraft(form, key) {
  const { revision } = form.elements;
  const kept = new Map(recall(key) ?? []);
  if (!revision || Number(kept.get("revision")) > Number(revision.value)) {
    for (const [name, value] of kept) {
      if ((value || revision) && form.elements[name]) form.elements[name].value = value;
    }
  }
  form.addEventListener("input", () => {
    if (revision) revision.value = (Number(revision.value) || 0) + 1;
    keep(key, [...new FormData(form)]);
  });
}

// A picture that was asked for while the server was away would stay broken.
function keepLoading(main, signal) {
  const again = (image) => image.isConnected && image.setAttribute("src", image.src);
  main.addEventListener("error", ({ target }) => target.matches?.("img") && setTimeout(again, RETRY_MS, target), { capture: true, signal });
  for (const image of main.querySelectorAll("img[src]")) if (image.complete && !image.naturalWidth && image.loading !== "lazy") again(image);
}

function showClock(main, signal) {
  const deadline = Date.now() + 1000 * main.dataset.secondsLeft;
  const tick = () => {
    const minutes = Math.ceil((deadline - Date.now()) / 60000);
    main.querySelector(".clock").textContent = minutes > 0 ? `${minutes} min left` : "Time is up, but you can still submit";
  };
  const timer = setInterval(tick, 5000);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}
