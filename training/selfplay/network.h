// The network, in floats. Each layer is its biases and then a row for each input.
#pragma once
#include "prospects.h"

constexpr int WIDE = 128, NARROW = 32, HEADS = 3;
enum Head { PLAYING_ON, CUTTING, DRAWING, CERTAIN };

struct alignas(64) Weights {
  float first[1 + INPUTS][WIDE], second[1 + WIDE][NARROW], last[1 + NARROW][HEADS];
};
inline Weights weights;

// Adds each input's row to the sums. Most of the trainer's time is spent here.
template <int UNITS>
__attribute__((optimize("fp-contract=fast"))) void feed(float* sums, const float* inputs, int size,
                                                        const float (*rows)[UNITS]) {
  using Eight = float __attribute__((vector_size(32), may_alias));
  constexpr int BLOCK = min(UNITS, 64) / 8;  // as many sums as stay in registers
  int used[max(INPUTS, WIDE)], uses = 0;
  for (int input = 0; input < size; input++) used[uses] = input, uses += inputs[input] != 0;
  for (int from = 0; from < UNITS; from += 8 * BLOCK) {
    Eight block[BLOCK], *kept = reinterpret_cast<Eight*>(sums + from);
    for (int at = 0; at < BLOCK; at++) block[at] = kept[at];
    for (int use = 0; use < uses; use++) {
      auto* row = reinterpret_cast<const Eight*>(rows[used[use]] + from);
      for (int at = 0; at < BLOCK; at++) block[at] += inputs[used[use]] * row[at];
    }
    for (int at = 0; at < BLOCK; at++) kept[at] = block[at];
  }
}

// A turn's options have much in common, so each is fed as its change from the one before.
class Network {
  alignas(32) float sums[WIDE];
  float fed[PROSPECTS] = {};

 public:
  explicit Network(const float* situation) {
    std::copy_n(weights.first[0], WIDE, sums);
    feed(sums, situation, SITUATION, weights.first + 1);
  }

  float worth(const float* prospects, Head head) {
    alignas(32) float change[PROSPECTS], wide[WIDE], narrow[NARROW];
    for (int at = 0; at < PROSPECTS; at++) change[at] = prospects[at] - fed[at];
    std::copy_n(prospects, PROSPECTS, fed);
    feed(sums, change, PROSPECTS, weights.first + 1 + SITUATION);
    for (int unit = 0; unit < WIDE; unit++) wide[unit] = sums[unit] > 0 ? sums[unit] : 0;
    std::copy_n(weights.second[0], NARROW, narrow);
    feed(narrow, wide, WIDE, weights.second + 1);
    float total = weights.last[0][head];
#pragma omp simd reduction(+ : total)
    for (int unit = 0; unit < NARROW; unit++)
      total += (narrow[unit] > 0 ? narrow[unit] : 0) * weights.last[1 + unit][head];
    return total;
  }
};
