export async function temperatureIn(city) {
  throw new Error(`There is no forecast for ${city} yet.`);
}
