// The network's inputs that no move changes: situation.py of the expert.
#pragma once
#include "reading.h"

constexpr int RIVAL = 20, SITUATION = 44 + 3 * RIVAL;

inline void describe_rival(const Reading& reading, const Standing& standing, int place,
                           float* inputs) {
  auto put = [&](int value) { *inputs++ = value; };
  const Table& table = reading.table;
  const Pack& pack = reading.pack;
  const Seen& seen = reading.rival(place);
  const double* hand = reading.where[place + 1];
  const Mask* signs = reading.signs[place];
  Mask kindred = signs[0] | signs[1] | signs[2];
  double points = 0, strays = 0, melds = 0, hopes = 0;
  EACH(card, reading.unseen) {
    double expected = hand[card] * pack.cost[card], pairs = 0;
    points += expected;
    if (!(bit(card) & kindred)) strays += expected;
    for (auto [a, b, _] : pack.pairs[card]) pairs += hand[a] * hand[b];
    melds += hand[card] * pairs, hopes += reading.where[0][card] * pairs;
  }
  put(count(seen.known)), put(pack.wilds_in(seen.known)), put(seen.just_took);
  put(seen.last_cost), put(seen.cost_before), put(table.reshuffles ? seen.fresh : 0);
  put(count(seen.known & kindred)), put(pack.points(seen.known)), put(points), put(strays);
  put(100 * standing.chances[place + 1]), put(min(standing.room[place + 1], 30));
  put(std::clamp(standing.room[0] - standing.room[place + 1], -30, 30));
  put(seen.least_cost), put(seen.passed_low), put(min(seen.changes, 4));
  put(seen.turns && seen.last_cost <= 4), put(seen.known != 0);
  put(10 * melds), put(100 * hopes / max(table.stock.size, 1));
}

inline void situation(const Reading& reading, const Standing& standing, float* inputs) {
  auto put = [&](int value) { *inputs++ = value; };
  const Table& table = reading.table;
  const Rules& rules = table.rules;
  int seats = table.seats, room = standing.room[0], lead = room - standing.most_of_theirs();
  double chance = standing.chances[0];
  put(seats == 2), put(seats == 3), put(max(seats - 4, 0)), put(rules.pack == 48);
  put(rules.packs == 2), put(reading.pack.wilds_in(reading.pack.mask)), put(rules.cut_max - 3);
  put(rules.cut_sum), put(rules.figures_ten), put(!rules.lay_off_on_clean);
  put(rules.lay_off_on_all), put(table.cut_is_banned());
  put(standing.format == FIXED_ROUNDS), put(standing.format == ELIMINATION);
  put(rules.rounds == table.totals.played + 1);
  put(standing.format == ELIMINATION && table.totals.players.items[reading.seat].may_return);
  for (int most : {1, 4, 8, 12, 36}) put(min(table.stock.size, most));
  put(table.reshuffles >= 1), put(table.reshuffles >= 2);
  for (int laps : {1, 2, 3, 5, 12}) put(min(12 * table.turns / seats, 12 * laps));
  put(100 * chance), put(10 * (1 - chance) / stake(chance));
  for (int most : {15, 40, 120}) put(min(room, most));
  for (int most : {6, 15, 30, 100}) put(min(standing.left, most));
  for (int most : {4, 12, 40}) put(std::clamp(lead, -most, most));
  int known = 0, takers = 0, close = 0, low = 0, across = -1;
  auto threat = [&](int place) {
    return std::pair(count(reading.rival(place).known), -reading.rival(place).least_cost);
  };
  for (int place = 0; place < reading.rivals; place++) {
    const Seen& seen = reading.rival(place);
    known += count(seen.known), takers += seen.known != 0, close += count(seen.known) >= 2;
    low += seen.turns && seen.last_cost <= 4;
    if (0 < place && place < seats - 2 && (across < 0 || threat(place) > threat(across)))
      across = place;
  }
  put(known), put(takers), put(close), put(low);
  for (int place : {0, across, seats - 2}) {
    if (place < 0) std::fill_n(inputs, RIVAL, 0);
    else describe_rival(reading, standing, place, inputs);
    inputs += RIVAL;
  }
}
