// TODO: write this program. Its arguments are in process.argv.slice(2).
