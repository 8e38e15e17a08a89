// Write the receipt here.
