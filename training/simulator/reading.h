// What a seat makes of the table: whereabouts.py, standing.py and situation.py of the expert.
#pragma once
#include "table.h"

constexpr int COSTS = 13, SINCE = 13 * COSTS, KIN = SINCE + 2 * COSTS, SIGNS = 14;
constexpr int TELLS = KIN + 2 * SIGNS, SITUATION = 69;

inline double tells[TELLS], odds[3];

inline std::array<double, 4> chances(const int* room, int seats) {
  int left = *std::min_element(room, room + seats);
  std::array<double, 4> shares{room[0] + odds[2] * left};
  for (int seat = 1; seat < seats; seat++) shares[seat] = room[seat];
  double best = *std::max_element(shares.begin(), shares.begin() + seats), total = 0;
  double scale = odds[0] * std::sqrt(left + odds[1]);
  for (int seat = 0; seat < seats; seat++) {
    double share = 1 / (1 + (best - shares[seat]) / scale / 16);
    for (int twice = 0; twice < 4; twice++) share *= share;
    total += shares[seat] = share;
  }
  for (double& share : shares) share /= total;
  return shares;
}

inline double stake(double chance) { return std::sqrt(chance * (1 - chance) + 0.01); }

struct Reading {
  const Table& table;
  const Pack& pack;
  int seat, rivals;
  Mask fresh, withheld, signs[3][SIGNS];
  double where[4][50] = {};  // the stock, then each rival's hand

  const Seen& rival(int place) const { return table.seen[(seat + 1 + place) % table.seats]; }

  Reading(const Table& table, int seat)
      : table(table), pack(*table.pack), seat(seat), rivals(table.seats - 1) {
    Mask unseen = pack.mask & ~table.hands[seat] & ~table.pile;
    for (int place = 0; place < rivals; place++) unseen &= ~rival(place).known;
    fresh = unseen & table.fresh, withheld = unseen & ~table.fresh;
    int recent[4] = {table.stock_size}, older[4] = {};
    for (int place = 0; place < rivals; place++) {
      const Seen& seen = rival(place);
      Mask* sign = signs[place];
      for (Mask cards : {seen.known, seen.last_thrown, seen.thrown, seen.passed})
        for (Mask near : pack.around(cards)) *sign++ = near;
      *sign++ = pack.completing(seen.known);
      *sign = ~pack.completing(seen.known | unseen);
      recent[place + 1] = seen.fresh, older[place + 1] = 7 - count(seen.known) - seen.fresh;
      EACH(card, seen.known) where[place + 1][card] = 1;
      EACH(card, unseen) {
        double product = 1;
        tells_of(place, card, [&](int tell) { product *= tells[tell]; });
        where[0][card] = 1, where[place + 1][card] = product;
      }
    }
    balance(fresh, recent), balance(withheld, older);
  }

  template <class Visit>
  void tells_of(int place, int card, Visit visit) const {
    const Seen& seen = rival(place);
    int cost = min(pack.cost[card], COSTS) - 1, stage = 0;
    if (seen.turns) stage = 3 * min(seen.turns, 4) - (seen.last_cost >= 5) - (seen.last_cost >= 10);
    visit(stage * COSTS + cost);
    visit(SINCE + min(table.reshuffles, 1) * COSTS + cost);
    for (int sign = 0; sign < SIGNS; sign++)
      if (signs[place][sign] & bit(card)) visit(KIN + 2 * sign + (cost >= 4));
  }

  void balance(Mask cards, const int* sizes) {
    for (int pass = 0; pass < 3; pass++) {
      double totals[50] = {};
      for (int place = 0; place <= rivals; place++) {
        double held = 0;
        EACH(card, cards) held += where[place][card];
        double scale = sizes[place] ? sizes[place] / held : 0;
        EACH(card, cards) totals[card] += where[place][card] *= scale;
      }
      for (int place = 0; place <= rivals; place++)
        EACH(card, cards) where[place][card] /= totals[card];
    }
  }

  void situation(float* inputs) const {
    auto put = [&](int value) { *inputs++ = value; };
    const Rules& rules = table.rules;
    int seats = table.seats, room[4];
    for (int step = 0; step < seats; step++)
      room[step] = rules.limit - table.totals[(seat + step) % seats];
    auto chance = chances(room, seats);
    int lead = room[0] - *std::max_element(room + 1, room + seats);
    put(seats == 2), put(seats == 3), put(rules.size == 48), put(count(pack.wilds));
    put(rules.cut_max - 3), put(rules.figures_ten), put(!rules.lay_off_on_clean);
    for (int most : {4, 8, 12, 36}) put(min(table.stock_size, most));
    put(table.reshuffles >= 1), put(table.reshuffles >= 2);
    for (int laps : {1, 2, 3, 5, 12}) put(min(12 * table.turns / seats, 12 * laps));
    put(100 * chance[0]), put(10 * (1 - chance[0]) / stake(chance[0]));
    for (int most : {15, 40, 120}) put(min(room[0], most));
    for (int most : {6, 15, 30, 100}) put(min(*std::min_element(room, room + seats), most));
    for (int most : {4, 12, 40}) put(std::clamp(lead, -most, most));
    for (int place : {0, seats == 4 ? 1 : -1, seats - 2}) {
      if (place < 0) {
        inputs = std::fill_n(inputs, 13, 0);
        continue;
      }
      const Seen& seen = rival(place);
      Mask kindred = signs[place][0] | signs[place][1] | signs[place][2];
      double points = 0, strays = 0;
      EACH(card, fresh | withheld) {
        double expected = where[place + 1][card] * pack.cost[card];
        points += expected;
        if (!(bit(card) & kindred)) strays += expected;
      }
      put(count(seen.known)), put(count(seen.known & pack.wilds)), put(seen.just_took);
      put(seen.last_cost), put(seen.cost_before), put(table.reshuffles ? seen.fresh : 0);
      put(count(seen.known & kindred)), put(pack.points(seen.known)), put(points), put(strays);
      put(100 * chance[place + 1]), put(min(room[place + 1], 30));
      put(std::clamp(room[0] - room[place + 1], -30, 30));
    }
  }
};
