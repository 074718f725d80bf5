// Runs in the page of one app: draws icons, shows one screen and reads its hierarchy.

const SIGNAL = `<svg width="50" height="13" fill="currentColor"><path d="M0 4q8-6 16 0l-8 9z
  M20 13L32 1v12zM40 2h2V.5h4V2h2v11h-8z"/></svg>`;

function prepare(icons) {
  for (const slot of document.querySelectorAll("[data-copy]")) {
    slot.innerHTML = document.getElementById(slot.dataset.copy).innerHTML;
    slot.children[slot.dataset.on]?.classList.add("on");
  }
  for (const icon of document.querySelectorAll("i")) {
    const name = icon.textContent;
    if (!icons[name]) throw new Error(`No icon is called ${name}`);
    icon.innerHTML = `<svg viewBox="0 0 24 24"><path d="${icons[name]}"/></svg>`;
  }
  for (const screen of document.querySelectorAll("section:not([data-over])")) {
    const time = screen.dataset.time ?? screen.parentElement.dataset.time;
    screen.insertAdjacentHTML("beforeend", `<div class="status">${time}${SIGNAL}</div><div class="gesture"></div>`);
  }
  const screens = [...document.querySelectorAll("section")].map((screen) => screen.id);
  return { ...document.querySelector("main").dataset, screens };
}

// The visible part of an element in image pixels, or null.
function box(element) {
  let { left, top, right, bottom } = element.getBoundingClientRect();
  for (let parent = element.parentElement; parent.matches("section, section *"); parent = parent.parentElement) {
    if (getComputedStyle(parent).overflow !== "hidden") continue;
    const clip = parent.getBoundingClientRect();
    [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
    [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
  }
  if (right - left < 2 || bottom - top < 2) return null;
  return [left, top, right, bottom].map((edge) => Math.round(edge * devicePixelRatio));
}

const WIDGETS = [
  ["[role=switch]", "Switch"],
  ["[type=checkbox]", "CheckBox"],
  ["[type=radio]", "RadioButton"],
  ["[type=range]", "SeekBar"],
  ["[role=progressbar]", "ProgressBar"],
  ["input, [role=textbox]", "EditText"],
  ["button[title]", "ImageButton"],
  ["button", "Button"],
  ["figure, i", "ImageView"],
];

function node(element) {
  const bounds = box(element);
  if (!bounds || element.matches(".status, .gesture")) return null;
  const hasText = [...element.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  const leaf = WIDGETS.find(([selector]) => element.matches(selector))?.[1] ?? (hasText ? "TextView" : null);
  const group = element.matches("ul") ? "ListView" : element.matches("section") ? "FrameLayout" : "LinearLayout";
  let text = leaf && !/Image|Bar/.test(leaf) ? element.innerText : "";
  if (element.matches("input:not([type])")) text = element.value || element.placeholder;
  return {
    widget: `android.widget.${leaf ?? group}`,
    text: text.replace(/\s+/g, " ").trim(),
    description: element.title,
    id: element.matches("section") ? "content" : element.id,
    checkable: element.matches("[type=checkbox], [type=radio]"),
    checked: element.matches(":checked"),
    clickable: element.matches("a, button, input, li, [role=textbox]"),
    selected: element.matches(".on"),
    bounds,
    children: leaf ? [] : [...element.children].map(node).filter(Boolean),
  };
}

// Like uiautomator, this reports only the top window: a dialog, without the screen behind it.
function show(name) {
  const screens = [...document.querySelectorAll("section")];
  const screen = screens.find(({ id }) => id === name);
  for (const other of screens) other.classList.toggle("shown", [name, screen.dataset.over].includes(other.id));
  const described = [...screen.querySelectorAll("[data-low]")];
  return {
    root: node(screen),
    high: screen.dataset.high,
    low: described.map((element) => element.dataset.low),
    low_boxes: described.map(box),
    boxes: Object.fromEntries([...screen.querySelectorAll("[id]")].map((element) => [element.id, box(element)])),
  };
}
