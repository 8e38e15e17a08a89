export async function adviceFor(city) {
  // TODO: say "coat" below 10 degrees, and "shirt" otherwise.
}
