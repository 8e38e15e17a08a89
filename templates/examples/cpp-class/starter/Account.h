#pragma once
#include <string>

class Account {
 public:
  // TODO: declare the constructor, getOwner, getBalance, deposit and withdraw.

 private:
  // TODO: declare what an account has to remember.
};
