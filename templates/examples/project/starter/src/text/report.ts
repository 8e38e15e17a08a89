// TODO: export a function that turns a list of words into the report.
