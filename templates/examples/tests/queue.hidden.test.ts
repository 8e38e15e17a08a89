import { expect, test } from "vitest";
import { Queue } from "./queue.js";

test("items join and leave by turns", () => {
  const queue = new Queue<number>();
  queue.join(0);
  queue.join(7);
  expect(queue.leave()).toBe(0);
  queue.join(3);
  expect([queue.size, queue.leave(), queue.leave(), queue.size]).toEqual([2, 7, 3, 0]);
});
