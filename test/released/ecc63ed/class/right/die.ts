// Rolls one die, and shows its face on the page.
function roll(): void {
  // The old face is replaced.
  (document.getElementById("face") as HTMLElement).textContent = String(Math.floor(Math.random() * 6) + 1);
}

document.getElementById("roll")?.addEventListener("click", roll);
