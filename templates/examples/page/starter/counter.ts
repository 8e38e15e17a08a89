// TODO: make the buttons of index.html work.
