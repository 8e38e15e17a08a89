export class Account {
  // TODO: write this class.
}
