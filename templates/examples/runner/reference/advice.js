import { temperatureIn } from "./weather.js";

export async function adviceFor(city) {
  const degrees = await temperatureIn(city);
  return degrees < 10 ? "coat" : "shirt";
}
