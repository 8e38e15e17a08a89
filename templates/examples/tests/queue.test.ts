import { beforeEach, describe, expect, it } from "vitest";
import { Queue } from "./queue.js";

let queue: Queue<string>;

beforeEach(() => {
  queue = new Queue<string>();
});

describe("size", () => {
  it.each([1, 2, 5])("is %i after as many items have joined", (amount) => {
    for (let item = 0; item < amount; item++) queue.join("someone");
    expect(queue.size).toBe(amount);
  });
});

describe("leave", () => {
  it("gives the item that has waited longest", () => {
    queue.join("Ada");
    queue.join("Bo");
    expect([queue.leave(), queue.leave()]).toEqual(["Ada", "Bo"]);
  });

  it("throws when the queue is empty", () => {
    expect(() => queue.leave()).toThrow(RangeError);
  });
});
