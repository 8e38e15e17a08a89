#pragma once
#include <string>

class Account {
 public:
  Account(std::string name, int opening);
  std::string getOwner() const;
  int getBalance() const;
  void deposit(int amount);
  bool withdraw(int amount);

 private:
  std::string owner;
  int balance;
};
