const shown = document.querySelector("#count") as HTMLOutputElement;
const up = document.querySelector("#up") as HTMLButtonElement;
const down = document.querySelector("#down") as HTMLButtonElement;
let count = 0;

function add(amount: number): void {
  count += amount;
  shown.textContent = String(count);
  down.disabled = count === 0;
}

up.addEventListener("click", () => add(1));
down.addEventListener("click", () => add(-1));
