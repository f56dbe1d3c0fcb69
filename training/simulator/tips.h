// The player who follows the tips: engine/computers/normal.py.
#pragma once
#include "table.h"

struct Ending { int card; bool cuts; };

inline Mask partners(const Pack& pack, Mask cards) {
  auto around = pack.around(cards);
  return around[0] | around[1];
}

inline int weight(const Pack& pack, Mask seven) {
  auto [points, loose] = pack.least(seven);
  int total = 20 * points + 120 * count(loose);
  EACH(card, loose & partners(pack, loose)) total -= 60 + 7 * pack.cost[card];
  return total;
}

inline Ending best_cut(const Table& table, Mask eight, Mask spare) {
  Ending best{0, false};
  int least = NO_CUT;
  if (count(table.pack->least(eight).second) > 3) return best;
  EACH(card, spare) {
    Mask seven = eight ^ bit(card);
    int score = table.pack->cut_score(seven, table.rules.cut_max);
    if (table.pack->is_chinchon(seven)) score = -99;
    if (score < least) least = score, best = {int(card), true};
  }
  return best;
}

inline bool tips_take(const Table& table, int seat) {
  const Pack& pack = *table.pack;
  Mask held = table.hands[seat], top = bit(table.top), eight = held | top;
  if (pack.is_chinchon(held)) return false;
  if (top & pack.wilds || best_cut(table, eight, held).cuts) return true;
  if (!(held & pack.wilds) && !(top & pack.completing(held))) return false;
  std::pair<int, Mask> best{99999, 0};
  EACH(card, held) best = min(best, {weight(pack, eight ^ bit(card)), eight ^ bit(card)});
  return best.first < weight(pack, held) && !(pack.least(best.second).second & top);
}

inline Ending tips_end(const Table& table, int seat, Mask eight, Mask spare) {
  const Pack& pack = *table.pack;
  if (Ending cut = best_cut(table, eight, spare); cut.cuts) return cut;
  Mask wanted = partners(pack, table.seen[(seat + 1) % table.seats].known);
  std::pair<int, int> best{99999, 0};
  EACH(card, spare & ~pack.wilds)
    best = min(best, {weight(pack, eight ^ bit(card)) + 20 * int(wanted >> card & 1), card});
  return {best.second, false};
}
