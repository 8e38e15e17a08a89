import promptSync from "prompt-sync";

// TODO: write this program.
