export class Till {
  private sum = 0;

  take(amount: number): void {
    if (amount <= 0) throw new RangeError("Pay something.");
    this.sum += amount;
  }

  total(): number {
    return this.sum;
  }
}

// Works out the change in the fewest coins, and describes it for the custommer.
export function change(paid: number, due: number): string {
  const coins = [50, 20, 10, 5, 2, 1];
  const given: string[] = [];
  let left = paid - due;
  if (left < 0) {
    return `Still owing ${-left}`;
  }
  for (const coin of coins) {
    let many = 0;
    while (left >= coin) {
      left = left - coin;
      many = many + 1;
    }
    if (many === 1) {
      given.push(`one ${coin}`);
    } else if (many > 1) {
      given.push(`${many} of ${coin}`);
    }
  }
  return given.length === 0 ? "No change" : given.join(", ");
}
