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
