#include "Account.h"

#include <stdexcept>

Account::Account(std::string name, int opening) {
  owner = name;
  balance = opening;
}

std::string Account::getOwner() const {
  return owner;
}

int Account::getBalance() const {
  return balance;
}

void Account::deposit(int amount) {
  if (amount <= 0) {
    throw std::invalid_argument("A deposit must be above 0.");
  }
  balance += amount;
}

bool Account::withdraw(int amount) {
  if (amount > balance) {
    return false;
  }
  balance -= amount;
  return true;
}
