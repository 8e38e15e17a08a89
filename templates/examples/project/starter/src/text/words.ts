// TODO: export a function that splits a text into its words.
