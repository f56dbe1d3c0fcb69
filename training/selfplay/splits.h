// The ways to lay a hand down, as in engine/melds.py.
#pragma once
#include "pack.h"

constexpr int NO_CUT = 999;

struct Split { Hand loose, one, two; int points; };
struct Least { Hand loose; int points, cut; };

inline bool may_stay_loose(Hand loose, int points, const Rules& rules) {
  return points <= rules.cut_max && (rules.cut_sum || count(loose) <= 1);
}

inline int clean_score(const Split& split, const Pack& pack) {
  return split.two || pack.is_chinchon(split.one) || pack.is_set(split.one) ? -10 : -25;
}

struct Splits : Few<Split, 4096> {
  const Pack& pack;
  const Rules& rules;
  Melds melds;

  Splits(Hand hand, const Pack& pack, const Rules& rules) : pack(pack), rules(rules) {
    pack.melds(hand, melds);
    auto put = [&](Hand loose, Hand one, Hand two) { add({loose, one, two, pack.points(loose)}); };
    put(hand, 0, 0);
    for (Hand meld : melds) put(without(hand, meld), meld, 0);
    for (int one = 0; one < melds.size; one++) {
      const Split& single = items[1 + one];
      for (int two = one; two < melds.size; two++)
        if (Hand meld = melds.items[two]; holds(single.loose, meld))
          put(without(single.loose, meld), single.one, meld);
    }
  }

  // The best of the hand without a card (0 for none), and its score as a cut.
  Least least(Mask thrown = 0) const {
    Least best{0, 999, NO_CUT};
    int saved = thrown ? pack.cost[first(thrown)] : 0;
    for (const Split& split : *this) {
      if (!holds(split.loose, thrown)) continue;
      Hand loose = without(split.loose, thrown);
      int points = split.points - saved;
      if (points < best.points || (points == best.points && loose < best.loose))
        best.points = points, best.loose = loose;
      if (may_stay_loose(loose, points, rules))
        best.cut = min(best.cut, loose ? points : clean_score(split, pack));
    }
    return best;
  }
};
