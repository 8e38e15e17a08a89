version: 1
id: bank-account
title: A Bank Account
points: 10
marking: by-mistake

requirements:
  - check: types

problems:
  - id: account
    # Each case is some steps. The value of each expression is recorded.
    kind: script
    file: account.ts
    points: 10
    cases:
      - name: deposits-add-up
        hint: A deposit is added to the balance.
        steps:
          - const account = new Account(10)
          - account.deposit(5)
          - account.deposit(1)
          - account.getBalance()
      - name: withdraws-all
        hint: The whole balance can be withdrawn.
        steps:
          - const account = new Account(30)
          - account.withdraw(30)
          - account.getBalance()
      - name: refuses-an-overdraft
        hint: Withdrawing more than the balance returns false, and changes nothing.
        steps:
          - const account = new Account(30)
          - account.withdraw(31)
          - account.getBalance()
      - name: refuses-a-deposit-of-nothing
        hint: A deposit of 0 or less is a RangeError, and changes nothing.
        steps:
          - const account = new Account(4)
          - throws: account.deposit(0)
          - throws: account.deposit(-1)
          - account.getBalance()
      - name: accounts-are-separate
        hint: Each account has its own balance.
        steps:
          - const first = new Account(1)
          - const second = new Account(2)
          - first.deposit(7)
          - second.getBalance()
    generate:
      - name: generated
        count: 5
        seed: 173205
        steps:
          - const account = new Account({200..300})
          - account.deposit({1..50})
          - account.withdraw({1..150})
          - account.getBalance()
