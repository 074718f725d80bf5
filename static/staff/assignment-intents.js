// The intents on an assignment's own page. Their changes go with the verdict's form.
import { IntentEditor } from "./vet-intents.js";

const byId = (id) => document.getElementById(id);
const editor = new IntentEditor(JSON.parse(byId("intent-data").textContent), () => []);
const { form } = byId("edits");

byId("intent-picture").append(editor.viewer);
byId("intent-rows").append(...editor.elements);
editor.start(undefined, (field) => field.focus());
form.addEventListener("submit", () => (byId("edits").value = JSON.stringify(editor.changes())));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, input, select")) return;
  if (editor.onKey(event.key.toLowerCase())) event.preventDefault();
});
