// How likely each card is to come: supply.py and exposure.py of the expert.
#pragma once
#include "situation.h"

using Figures = int __attribute__((vector_size(16)));

inline double lasts(int stock_size, int turns) {
  double draws = turns * 0.8;
  return std::clamp(0.5 + (stock_size - 0.5 - draws) / (1 + draws / 4), 0.0, 1.0);
}

struct Supply {
  Figures figures[CARDS] = {};
  int next_cost = 0, lives[CARDS] = {}, free[CARDS] = {};

  Supply(const Reading& reading, Hand hand) {
    const Table& table = reading.table;
    const Pack& pack = reading.pack;
    int size = table.stock.size, seats = table.seats, wait = (seats - 1) * (count(hand) == 8);
    double soon = lasts(size, wait);
    double later = (lasts(size, wait + seats) + lasts(size, wait + 2 * seats)) / 2;
    double returns[CARDS], offers[CARDS], held[CARDS] = {}, all_returns = 0, all_offers = 0;
    double eager = reading.rival(seats - 2).turns < 3 ? 1.0 : 0.3;
    Hand elsewhere = without(pack.mask, hand);
    Hand pile = without(table.pile, without(hand, table.hands[reading.seat]));
    EACH(card, elsewhere) {
      int cost = pack.cost[card];
      for (int place = 1; place < seats; place++) held[card] += reading.where[place][card];
      double rejected = bit(card) & pack.wilds ? 0 : 0.35 + 0.04 * cost;
      bool hidden = bit(card) & reading.unseen & ~pack.wilds;
      double shed = hidden ? (cost * cost + 10) / 400.0 : 0, stocked = reading.where[0][card];
      returns[card] = stocked * rejected + held[card] * shed * min(size, 8) / 8;
      returns[card] += copies(pile, card);
      free[card] = min(int(100 * (stocked + copies(pile, card))), 100);
      offers[card] = size ? stocked * rejected / size : 0;
      offers[card] += reading.where[seats - 1][card] * shed * eager;
      all_returns += returns[card], all_offers += offers[card];
    }
    EACH(card, elsewhere) {
      double drawn = size ? reading.where[0][card] / size : 0;
      double back = returns[card] / (all_returns + 0.01);
      figures[card] = Figures{int(1000 * (soon * drawn + (1 - soon) * back)),
                              int(1000 * (later * drawn + (1 - later) * back)),
                              int(1000 * offers[card] / (all_offers + 0.01)),
                              int(10 * held[card] * pack.cost[card])};
      lives[card] = figures[card][0] + figures[card][1] + figures[card][2];
      next_cost += pack.cost[card] * figures[card][0];
    }
  }

  Figures of(Mask cards) const {
    Figures total{};
    EACH(card, cards) total += figures[card];
    return total;
  }
  int life(Mask cards) const {
    Figures total = of(cards);
    return total[0] + total[1] + total[2];
  }
};

struct Exposure { int feeds_next, feeds_others, lays_off, reach, joins_next, joins; };

inline Exposure exposure(int card, const Reading& reading, const Supply& supply) {
  Exposure found{};
  double lays_off = 0, joins = 0;
  for (int place = 1; place <= reading.rivals; place++) {
    const double* hand = reading.where[place];
    double pairs = 0;
    for (auto [a, b, _] : reading.pack.pairs[card]) pairs += hand[a] * hand[b];
    (place == 1 ? found.feeds_next : found.feeds_others) += int(100 * pairs);
    for (auto [a, b, c] : reading.pack.hosts[card]) lays_off += hand[a] * hand[b] * hand[c];
    joins += reading.joins[place - 1][card] * count(reading.rival(place - 1).known);
  }
  for (auto [a, b, _] : reading.pack.pairs[card])
    found.reach += supply.lives[a] * supply.lives[b];
  found.reach /= 1000, found.lays_off = 100 * lays_off;
  found.joins_next = 100 * reading.joins[0][card], found.joins = 100 * joins;
  return found;
}
