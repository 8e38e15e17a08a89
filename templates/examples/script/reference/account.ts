export class Account {
  private balance: number;

  constructor(opening: number) {
    this.balance = opening;
  }

  getBalance(): number {
    return this.balance;
  }

  deposit(amount: number): void {
    if (amount <= 0) {
      throw new RangeError("A deposit must be more than 0.");
    }
    this.balance += amount;
  }

  withdraw(amount: number): boolean {
    if (amount > this.balance) {
      return false;
    }
    this.balance -= amount;
    return true;
  }
}
