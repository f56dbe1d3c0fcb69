// Cards as masks, as in engine/cards.py. A card is the index of its bit.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <vector>

using Mask = uint64_t;           // one of each card at most
using Hand = unsigned __int128;  // a Mask, with the seconds of twins above it
using std::max;
using std::min;

constexpr Mask ROW = 0xFFF, SUITED = (1ull << 48) - 1, ONE_OF_OROS = 1;
constexpr Mask COLUMN = 1 | 1ull << 12 | 1ull << 24 | 1ull << 36;
constexpr int CARDS = 50, SEATS = 8;

inline Mask bit(int card) { return 1ull << card; }
inline int first(Mask cards) { return __builtin_ctzll(cards); }
inline int last(Mask cards) { return 63 - __builtin_clzll(cards); }
inline Mask seconds(Hand cards) { return cards >> 64; }
inline int count(Mask cards) { return __builtin_popcountll(cards); }
inline int count(Hand cards) { return count(Mask(cards)) + count(seconds(cards)); }
inline int copies(Hand cards, int card) {
  return (Mask(cards) >> card & 1) + (seconds(cards) >> card & 1);
}
inline Hand with_twins(Mask cards) { return Hand(cards) << 64 | cards; }
inline Hand joined(Hand cards, Hand more) { return cards | more | (cards & more) << 64; }
inline Hand without(Hand cards, Hand part) {
  Mask low = cards ^ part, high = seconds(cards ^ part);
  return Hand(low & high) << 64 | low | high;
}
inline bool holds(Hand cards, Hand part) { return !(part & ~cards); }

#define EACH(card, cards) \
  for (Mask rest_ = (cards), card; rest_ && (card = first(rest_), true); rest_ &= rest_ - 1)

// A list that needs no allocation.
template <class Item, int MOST>
struct Few {
  int size = 0;
  Item items[MOST];
  void add(const Item& item) { items[size++] = item; }
  Item* begin() { return items; }
  Item* end() { return items + size; }
  const Item* begin() const { return items; }
  const Item* end() const { return items + size; }
};

using Cards = Few<uint8_t, 2 * CARDS>;

inline Cards cards_in(Hand hand) {
  Cards cards;
  EACH(card, hand) {
    cards.add(card);
    if (seconds(hand) >> card & 1) cards.add(card);
  }
  return cards;
}

// Visits each different choice of `size` more cards, in the order of itertools.combinations.
template <class Visit>
void choices(Hand cards, int size, Visit visit, Hand chosen = 0) {
  if (!size) return visit(chosen);
  for (; count(cards) >= size; cards &= ~with_twins(bit(first(cards)))) {
    Mask card = bit(first(cards));
    choices(without(cards, card), size - 1, visit, joined(chosen, card));
  }
}
