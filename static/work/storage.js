// Private windows and strict settings may refuse storage. Work goes on without it.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`screengloss:${key}`));
  } catch {
    return null;
  }
}

export function forgetDrafts() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("screengloss:draft:")) localStorage.removeItem(key);
  } catch {}
}

export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`screengloss:${key}`);
    else localStorage.setItem(`screengloss:${key}`, JSON.stringify(value));
  } catch {}
}
