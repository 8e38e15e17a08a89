const args = process.argv.slice(2);
if (args.length !== 2) {
  console.error("Usage: count FIRST LAST");
  process.exit(2);
}

const first = Number(args[0]);
const last = Number(args[1]);
if (first > last) {
  console.error("FIRST must not be more than LAST.");
  process.exit(1);
}

for (let number = first; number <= last; number++) {
  console.log(number);
}
