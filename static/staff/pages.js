// Small behaviours that any staff page can ask for with a data attribute.
document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", async ({ target }) => {
  if (target.dataset.tickAll) {
    for (const box of document.getElementsByName(target.dataset.tickAll)) box.checked = target.checked;
  }
  if (target.dataset.copy) {
    const field = document.getElementById(target.dataset.copy);
    field.select();
    if (!navigator.clipboard) return; // plain HTTP has none; the text is selected instead
    await navigator.clipboard.writeText(field.value);
    target.textContent = "Copied";
  }
});

const marketplace = document.getElementById("id_marketplace");
function showSections() {
  for (const section of document.querySelectorAll("[data-only-for]")) {
    section.hidden = !section.dataset.onlyFor.split(" ").includes(marketplace.value);
  }
}
marketplace?.addEventListener("change", showSections);
showSections();

// A wide table scrolls sideways, which a keyboard can do only where it can go.
function letKeysScroll() {
  for (const part of document.querySelectorAll(".scroll")) part.tabIndex = 0;
}
letKeysScroll();

// Redraws #live for as long as the server marks it with data-live, which may give the seconds to wait.
async function keepFresh() {
  for (let live; (live = document.querySelector("#live[data-live]")); ) {
    await new Promise((resume) => setTimeout(resume, 1000 * (live.dataset.live || 1.5)));
    if (document.hidden) continue;
    try {
      const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
      live.replaceWith(page.getElementById("live") ?? live);
      letKeysScroll();
    } catch {} // the server may be restarting
  }
}
keepFresh();
