// A classic script, so that the reader's choice of theme applies before the first paint.
(() => {
  const KEY = "korokoro.theme";
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "";
  } catch {
    // Storage is blocked: follow the system.
  }

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#theme"))) return;
    const scheme = getComputedStyle(root).colorScheme;
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const isDark = scheme === "dark" || (scheme !== "light" && systemIsDark);
    root.dataset.theme = isDark ? "light" : "dark";
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // The choice then lasts for this page alone.
    }
  });
})();
