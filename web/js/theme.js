// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  const saved = localStorage.getItem("tilewise.preferences") ?? localStorage.getItem("tilewise.look");
  const { theme, contrast } = JSON.parse(saved ?? "").value;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  if (contrast === true) document.documentElement.dataset.contrast = "high";
} catch {
  // The system's theme serves.
}
