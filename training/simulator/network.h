// The network, in floats. Each layer is its biases and then a row for each input.
#pragma once
#include "prospects.h"

constexpr int WIDE = 96, NARROW = 32, HEADS = 3;
enum Head { PLAYING_ON, CUTTING, DRAWING, CERTAIN };

struct alignas(64) Weights {
  float first[1 + INPUTS][WIDE], second[1 + WIDE][NARROW], last[1 + NARROW][HEADS];
};
inline Weights weights;

template <int UNITS>
std::array<float, UNITS> feed(const float* start, const float* inputs, int size,
                              const float (*rows)[UNITS]) {
  std::array<float, UNITS> sums;
  std::copy_n(start, UNITS, sums.begin());
  for (int input = 0; input < size; input++)
#pragma omp simd
    for (int unit = 0; unit < UNITS; unit++)
      sums[unit] = std::fma(inputs[input], rows[input][unit], sums[unit]);
  return sums;
}

struct Network {
  std::array<float, WIDE> primed;

  explicit Network(const float* situation)
      : primed(feed(weights.first[0], situation, SITUATION, weights.first + 1)) {}

  std::array<float, HEADS> worth(const float* prospects) const {
    auto wide = feed(primed.data(), prospects, PROSPECTS, weights.first + 1 + SITUATION);
    for (float& unit : wide) unit = max(unit, 0.f);
    auto narrow = feed(weights.second[0], wide.data(), WIDE, weights.second + 1);
    for (float& unit : narrow) unit = max(unit, 0.f);
    return feed(weights.last[0], narrow.data(), NARROW, weights.last + 1);
  }
};
