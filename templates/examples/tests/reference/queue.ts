export class Queue<Item> {
  private readonly items: Item[] = [];

  get size(): number {
    return this.items.length;
  }

  join(item: Item): void {
    this.items.push(item);
  }

  leave(): Item {
    if (this.size === 0) {
      throw new RangeError("The queue is empty.");
    }
    return this.items.shift() as Item;
  }
}
