// The totals from round to round (engine/game.py), and what they mean (the expert's standing.py).
#pragma once
#include "scoring.h"

enum Format { TO_THE_LIMIT, FIXED_ROUNDS, ELIMINATION, FORMATS };
inline double odds[FORMATS][3];

// Only those still in have a seat here; `number` is their seat in the engine.
struct Totals {
  struct Player { int number, total; bool may_return; };
  const Rules* rules;
  Few<Player, SEATS> players;
  int played = 0, winners = 0;  // a bit for each winner's number

  int seat_of(int number) const {
    for (int seat = 0; seat < players.size; seat++)
      if (players.items[seat].number == number) return seat;
    return -1;
  }

  // Everybody comes back who may.
  Totals after(const Points& points, int chinchon) const {
    Totals next = *this;
    if (chinchon >= 0) return next.winners = 1 << players.items[chinchon].number, next;
    int lowest = 9999, highest_in = -9999, still_in = 0;
    for (int seat = 0; seat < players.size; seat++) {
      int total = next.players.items[seat].total += points[seat];
      lowest = min(lowest, total);
      if (rules->rounds || total < rules->limit) still_in++, highest_in = max(highest_in, total);
    }
    bool at_the_limit = still_in < players.size && (!rules->conga || still_in < 2);
    if (++next.played == rules->rounds || at_the_limit) {
      for (Player player : next.players) next.winners |= (player.total == lowest) << player.number;
      return next;
    }
    auto everybody = next.players;
    next.players.size = 0;
    for (Player player : everybody)
      if (player.total <= highest_in) next.players.add(player);
      else if (player.may_return) next.players.add({player.number, highest_in, false});
    return next;
  }
};

inline double stake(double chance) { return std::sqrt(chance * (1 - chance) + 0.01); }

// By seat, from one seat round the table.
struct Standing {
  Format format = TO_THE_LIMIT;
  int seats, left, room[SEATS] = {};
  double chances[SEATS];

  Standing(const Totals& totals, int seat) : seats(totals.players.size) {
    const Rules& rules = *totals.rules;
    auto player = [&](int step) { return totals.players.items[(seat + step) % seats]; };
    for (int step = 0; step < seats; step++) room[step] = rules.limit - player(step).total;
    int sorted[SEATS];
    std::partial_sort_copy(room, room + seats, sorted, sorted + seats);
    left = sorted[0];
    if (rules.rounds) {
      format = FIXED_ROUNDS, left = 22 * (rules.rounds - totals.played) - 15;
      for (int step = 0; step < seats; step++) room[step] += left - sorted[0];
    } else if (rules.conga && seats > 2) {
      format = ELIMINATION, left = sorted[seats - 2];
      for (int step = 0; step < seats; step++)
        if (player(step).may_return) room[step] = max(room[step], (sorted[1] + left) * 3 / 8);
    }
    auto [spread, last_round, edge] = odds[format];
    std::copy_n(room, seats, chances), chances[0] += edge * left;
    double best = *std::max_element(chances, chances + seats), total = 0;
    double scale = spread * std::sqrt(left + last_round);
    for (int step = 0; step < seats; step++) {
      double share = 1 / (1 + (best - chances[step]) / scale / 16);
      for (int twice = 0; twice < 4; twice++) share *= share;
      total += chances[step] = share;
    }
    for (int step = 0; step < seats; step++) chances[step] /= total;
  }

  int most_of_theirs() const { return *std::max_element(room + 1, room + seats); }
  int least_of_theirs() const { return *std::min_element(room + 1, room + seats); }
};

inline double chance_of_winning(const Totals& totals, int number) {
  if (totals.winners) return double(totals.winners >> number & 1) / count(Mask(totals.winners));
  int seat = totals.seat_of(number);
  return seat < 0 ? 0 : Standing(totals, seat).chances[0];
}

// Points count a little for their own sake, so that it still plays well in a game as good as over.
constexpr double POINT = 0.002;

// What the end of a round is worth to a seat: the change in its chance of winning the game.
inline float reward(const Totals& totals, int seat, const Points& points, int chinchon) {
  int number = totals.players.items[seat].number;
  double before = chance_of_winning(totals, number), others = -points[seat];
  for (int each : points) others += each;
  return (chance_of_winning(totals.after(points, chinchon), number) - before) / stake(before) +
         POINT * (others / (totals.players.size - 1) - points[seat]);
}
