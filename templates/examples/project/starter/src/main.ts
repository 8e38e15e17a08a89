// TODO: read all the input, and print the report. Import the other two files.
