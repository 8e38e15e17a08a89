// Your code.
