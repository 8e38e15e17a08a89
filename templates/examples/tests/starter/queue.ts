export class Queue<Item> {
  get size(): number {
    // TODO: return how many items are waiting.
    return 0;
  }

  join(item: Item): void {
    // TODO: add the item at the back.
  }

  leave(): Item {
    throw new Error("TODO: take the item at the front, or throw a RangeError if there is none.");
  }
}
