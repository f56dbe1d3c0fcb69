// A round in play, with what everybody has seen of it (engine/computers/expert/memory.py).
#pragma once
#include "pack.h"

struct Seen {
  int turns = 0, fresh = 7, last_cost = 0, cost_before = 0, just_took = 0;
  Mask known = 0, passed = 0, thrown = 0, last_thrown = 0;
};

struct Table {
  Rules rules;
  const Pack* pack;
  int seats, totals[4] = {};
  Mask hands[4] = {}, pile = 0, fresh = 0;
  int stock[50], stock_size = 0, top = 0, reshuffles = 0, turns = 0;
  Seen seen[4];

  void note(int seat, int offered, bool took, int threw) {
    Seen& player = seen[seat];
    fresh &= ~bit(offered);
    if (took) player.known |= bit(offered);
    else player.passed |= bit(offered), player.fresh++;
    if (bit(threw) & fresh) player.fresh--;
    player.known &= ~bit(threw);
    player.thrown |= player.last_thrown;
    player.last_thrown = bit(threw), player.just_took = took;
    player.cost_before = player.last_cost, player.last_cost = pack->cost[threw];
    player.turns++, turns++;
  }

  void note_reshuffle(Mask cards) {
    fresh = cards, reshuffles++;
    for (Seen& player : seen) player.fresh = 0;
  }

  // Looser than the engine in one way: a wild may change what it stands for.
  bool is_meld(Mask cards) const {
    Mask plain = cards & ~pack->wilds;
    int low = first(plain), high = 63 - __builtin_clzll(plain);
    if (count(cards ^ plain) > 1) return false;
    if (!(plain & ~(COLUMN << low % 12))) return count(cards) <= 4;
    return low / 12 == high / 12 && pack->place[high % 12] - pack->place[low % 12] < count(cards);
  }

  // The least that a hand scores, the cards that it keeps, and the closer's melds afterwards.
  std::tuple<int, int, Mask, Mask> lay_off(Mask hand, Mask one, Mask two, bool second) const {
    auto best = std::make_tuple(pack->least(hand).first, -count(hand), one, two);
    EACH(card, hand) {
      Mask more = bit(card);
      if (!second && is_meld(one | more))
        best = min(best, lay_off(hand ^ more, one | more, two, false));
      if (two && is_meld(two | more)) best = min(best, lay_off(hand ^ more, one, two | more, true));
    }
    return best;
  }

  std::array<int, 4> score_cut(int closer, Mask seven) const {
    std::array<int, 4> scores{};
    Split shown{};
    scores[closer] = NO_CUT;
    pack->splits(seven, [&](Split split) {
      int score = pack->closing_score(split, rules.cut_max);
      if (score < scores[closer]) scores[closer] = score, shown = split;
    });
    for (int step = 1; step < seats; step++) {
      int seat = (closer + step) % seats;
      if (shown.loose || rules.lay_off_on_clean)
        std::tie(scores[seat], std::ignore, shown.one, shown.two) =
            lay_off(hands[seat], shown.one, shown.two, false);
      else scores[seat] = pack->least(hands[seat]).first;
    }
    return scores;
  }
};
