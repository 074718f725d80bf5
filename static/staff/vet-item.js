// Draws one submission. Workers' text only ever becomes text nodes and field values.
const SVG = "http://www.w3.org/2000/svg";

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function picture({ screen, boxes }) {
  if (!screen.image) return element("p", { className: "no-image" }, `No image has been imported for ${screen.key}`);
  const { width, height } = screen;
  const marks = boxes.flatMap((box, index) =>
    box ? [shape("path", { class: `mark part-${index + 1}`, d: `M${box[0]} ${box[1]}H${box[2]}V${box[3]}H${box[0]}Z` })] : []);
  const frame = { class: "shot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": screen.key };
  return shape("svg", frame, shape("image", { href: screen.image, width, height }), ...marks);
}

export function about(item) {
  const link = (href, text) => element("a", { href, target: "_blank" }, text);
  const badge = (text) => element("span", { className: "badge pending" }, text);
  return [
    item.worker && link(item.worker.page, item.worker.pseudonym),
    item.screen && link(item.screen.page, "The screen"),
    item.seconds !== null && element("span", {}, `${Math.round(item.seconds)} s`),
    item.screen && element("span", {}, item.risk === null ? "Not ranked yet" : `Risk ${item.risk.toFixed(2)}`),
    item.late && badge("Late"),
    item.passed_on && badge("Another author was unsure"),
  ].filter(Boolean);
}

export const flagsOn = (item, number) => item.flags.filter((flag) => flag.caption === number)
  .map((flag) => element("p", { className: "flag" }, element("b", {}, `${flag.label}. `), flag.evidence));

export function cards(item) {
  const drawn = item.cards.map(({ screen, heading, lines }, index) => element("div", { className: "example" },
    element("a", { className: "thumbnail", href: screen.image, target: "_blank" }, element("img", { src: screen.thumbnail, alt: screen.key })),
    element("div", { className: "grow" },
      element("p", { className: "high" }, heading),
      ...lines.map(([name, value]) => element("p", {}, element("span", { className: "quiet" }, `${name}: `), value)),
      ...flagsOn(item, index + 1))));
  return [...flagsOn(item, null), element("div", { className: "cards" }, ...drawn)];
}

export function captions(item) {
  const rows = [item.high, ...item.low].flatMap((text, number) => {
    const ariaLabel = number ? `Low-level caption ${number}` : "High-level caption";
    const field = element("textarea", { defaultValue: text, rows: 2, ariaLabel, placeholder: text ? "Dropped" : "None given" });
    const row = element("div", { className: `caption part-${number}` }, element("b", {}, number || ""), field);
    field.addEventListener("input", () => row.classList.toggle("changed", field.value !== field.defaultValue));
    return [row, ...flagsOn(item, number)];
  });
  return [...rows, ...flagsOn(item, null)];
}
