# A C++ class, in a header and a source file. Each case is a script of C++ statements and expressions.
version: 1
id: cpp-class
title: Bank account
language: cpp
points: 10
marking: by-mistake

problems:
  - id: account
    # The header comes with it.
    file: Account.cpp
    kind: script
    points: 10
    cases:
      - name: opens
        hint: A new account holds what it was opened with.
        steps:
          - Account account("Ada", 50)
          - account.getOwner()
          - account.getBalance()
      - name: deposits
        hint: A deposit adds to the balance.
        steps:
          - Account account("Bo", 10)
          - account.deposit(1)
          - account.getBalance()
          - account.deposit(20)
          - account.getBalance()
      - name: refuses-a-deposit-of-nothing
        hint: A deposit that is not above 0 throws invalid_argument.
        steps:
          - Account account("Cy", 15)
          - throws: account.deposit(0)
          - throws: account.deposit(-1)
          - account.getBalance()
      - name: withdraws
        hint: withdraw says whether there was enough money, and takes none when there was not.
        steps:
          - Account account("Di", 30)
          - account.withdraw(40)
          - account.withdraw(30)
          - account.getBalance()
      - name: takes-turns
        hidden: true
        steps:
          - Account account("Ed", 7)
          - account.deposit(9)
          - account.withdraw(4)
          - account.getBalance()
