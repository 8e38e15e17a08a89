// Makes the dice of <random> follow the script. It is included only for a program that uses them.
#pragma once
#include <random>

namespace std {

template <class Whole = int>
struct scripted_int_distribution : uniform_int_distribution<Whole> {
  scripted_int_distribution() {}
  scripted_int_distribution(Whole low, Whole high) : uniform_int_distribution<Whole>(low, high) {}

  template <class Generator>
  Whole operator()(Generator&) {
    const double faces = 1.0 + this->b() - this->a();
    return this->a() + static_cast<Whole>(dicegrade::rollFraction() * faces);
  }
};

template <class Real = double>
struct scripted_real_distribution : uniform_real_distribution<Real> {
  scripted_real_distribution() {}
  scripted_real_distribution(Real low, Real high) : uniform_real_distribution<Real>(low, high) {}

  template <class Generator>
  Real operator()(Generator&) {
    return this->a() + static_cast<Real>(dicegrade::rollFraction() * (this->b() - this->a()));
  }
};

// A real one would give another mark on each run.
struct steady_random_device : mt19937 {};

}  // namespace std

#define uniform_int_distribution scripted_int_distribution
#define uniform_real_distribution scripted_real_distribution
#define random_device steady_random_device
