// The player who follows the tips: engine/computers/normal.py.
#pragma once
#include "table.h"

struct Ending { int card; bool cuts; };

inline Mask partners(const Pack& pack, Mask cards) {
  return Pack::in_other_suits(cards) | pack.above(cards) | pack.below(cards);
}

inline int weight(const Pack& pack, const Least& hand) {
  Hand paired = hand.loose & with_twins(partners(pack, hand.loose) | seconds(hand.loose));
  return 20 * hand.points + 120 * count(hand.loose) - 60 * count(paired) - 7 * pack.points(paired);
}

inline Ending best_cut(const Table& table, const Splits& splits, Mask spare) {
  Ending best{0, false};
  int least = NO_CUT;
  if (splits.melds.size) EACH(card, spare) {
    int score = splits.least(bit(card)).cut;
    if (score < 0 && table.pack.is_chinchon(without(splits.items[0].loose, bit(card))))
      return {int(card), true};
    if (score < least && !table.cut_is_banned()) least = score, best = {int(card), true};
  }
  return best;
}

inline bool tips_take(const Table& table, int seat) {
  const Pack& pack = table.pack;
  Mask top = bit(table.top);
  Hand held = table.hands[seat], eight = joined(held, top);
  if (pack.is_chinchon(held)) return false;
  if (top & table.wilds_to_keep(eight)) return true;
  Splits splits(eight, pack, table.rules);
  if (best_cut(table, splits, held & ~top).cuts) return true;
  if (std::none_of(splits.melds.begin(), splits.melds.end(), [&](Hand m) { return m & top; }))
    return false;
  std::tuple<int, Hand, Hand> best{99999, 0, 0};
  EACH(card, held & ~top) {
    Least kept = splits.least(bit(card));
    best = min(best, {weight(pack, kept), without(eight, bit(card)), kept.loose});
  }
  return std::get<0>(best) < weight(pack, splits.least(top)) && !(std::get<2>(best) & top);
}

inline Ending tips_end(const Table& table, int seat, Hand eight, Mask spare) {
  const Pack& pack = table.pack;
  Splits splits(eight, pack, table.rules);
  if (Ending cut = best_cut(table, splits, spare); cut.cuts) return cut;
  Mask known = table.seen[(seat + 1) % table.seats].known;
  Mask wanted = partners(pack, known) | (pack.twins ? known : 0);
  std::pair<int, int> best{99999, 0};
  EACH(card, spare & ~table.wilds_to_keep(eight))
    best = min(best, {weight(pack, splits.least(bit(card))) + 20 * int(wanted >> card & 1), card});
  return {best.second, false};
}
