// What the end of a round is worth to a seat: the change in its chance of winning the game.
#pragma once
#include "reading.h"

// Points count a little for their own sake, so that it still plays well in a game as good as over.
constexpr double POINT = 0.003;

inline double chance_of_winning(const Table& table, int seat, std::array<int, 4> scores) {
  int room[4], seats = table.seats;
  for (int step = 0; step < seats; step++) {
    int other = (seat + step) % seats;
    room[step] = table.rules.limit - table.totals[other] - scores[other];
  }
  auto [least, most] = std::minmax_element(room, room + seats);
  if (*least > 0) return chances(room, seats)[0];
  return room[0] == *most ? 1.0 / std::count(room, room + seats, *most) : 0;
}

inline float reward(const Table& table, int seat, std::array<int, 4> scores, int chinchon = -1) {
  double before = chance_of_winning(table, seat, {}), others = -scores[seat];
  if (chinchon >= 0) return ((chinchon == seat) - before) / stake(before);
  for (int score : scores) others += score;
  return (chance_of_winning(table, seat, scores) - before) / stake(before) +
         POINT * (others / (table.seats - 1) - scores[seat]);
}
