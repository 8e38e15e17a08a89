import { expect, test, vi } from "vitest";
import { adviceFor } from "./advice.js";
import { temperatureIn } from "./weather.js";

vi.mock("./weather.js");

test.each([
  [-3, "coat"],
  [9, "coat"],
  [10, "shirt"],
  [25, "shirt"],
])("at %i degrees, wear a %s", async (degrees, advice) => {
  temperatureIn.mockResolvedValue(degrees);
  expect(await adviceFor("Oslo")).toBe(advice);
  expect(temperatureIn).toHaveBeenLastCalledWith("Oslo");
});
