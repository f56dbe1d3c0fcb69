// The expert in training: it weighs its options as choice.py does.
#pragma once
#include "network.h"
#include "tips.h"

// A way to end the turn, or with the head DRAWING, a draw from the stock.
struct Option { Ending ending; Head head; float worth, inputs[PROSPECTS]; };

// These three are plain.py.
inline bool chasing(Hand hand) {
  for (int suit = 0; suit < 48; suit += 12)
    if (count(hand & ROW << suit) >= 5) return true;
  return false;
}

enum Plain { UNCLEAR, TO_DRAW, TO_TAKE };

inline Plain plain_draw(const Table& table, Hand held) {
  const Pack& pack = table.pack;
  Mask top = bit(table.top);
  if ((held | top) & pack.wilds || chasing(held | top)) return UNCLEAR;
  Hand loose = Splits(held, pack, table.rules).least().loose;
  if (top & pack.completing(loose)) return TO_TAKE;
  int rank = table.top % 12 + 1;
  if (top & pack.completing(held) || rank <= table.rules.cut_max) return UNCLEAR;
  auto [alike, beside, near] = pack.around(top);
  return rank >= 11 || !((alike | beside | near) & loose) ? TO_DRAW : UNCLEAR;
}

inline Mask contenders(const Reading& reading, Hand eight, Mask spare) {
  const Pack& pack = reading.table.pack;
  if (eight & pack.wilds || chasing(eight)) return spare;
  Splits splits(eight, pack, reading.table.rules);
  Mask free = 0, figures = 0;
  int points = splits.least().points;
  EACH(card, Mask(eight) & SUITED) {
    Least rest = splits.least(bit(card));
    if (rest.cut != NO_CUT) return spare;
    if (rest.points < points) free |= bit(card) & spare;
  }
  if (!free) free = spare;
  auto [alike, beside, _] = pack.around(reading.rival(0).known);
  EACH(card, free) {
    auto [same, next_to, near] = pack.around(bit(card));
    bool goes = (same | next_to | near) & without(eight, bit(card)) || bit(card) & (alike | beside);
    if (card % 12 >= 9 && !goes) figures |= bit(card);
  }
  return figures ? figures : free;
}

struct Options : Few<Option, 10> {
  float situation[SITUATION];

  // `thorough` weighs even the moves that are plain.
  explicit Options(const Reading& reading, bool thorough = false) {
    const Table& table = reading.table;
    Hand held = table.hands[reading.seat];
    Mask top = count(held) == 7 ? bit(table.top) : 0;
    Standing standing(table.totals, reading.seat);
    ::situation(reading, standing, situation);
    Network network(situation);
    bool draws = top;
    Plain plain = top && !thorough ? plain_draw(table, held) : UNCLEAR;
    if (!top || (!table.pack.is_chinchon(held) && plain != TO_DRAW)) {
      Hand eight = joined(held, top);
      Mask spare = held & ~top;
      if (!thorough) spare = contenders(reading, eight, spare);
      bool forced = weigh_endings(reading, standing, network, eight, spare);
      draws &= !forced && plain != TO_TAKE && !(top & table.wilds_to_keep(eight));
    }
    if (!draws) return;
    Option stock{{-1, false}, DRAWING};
    Prospects(reading, held).inputs(0, stock.inputs);
    stock.worth = network.worth(stock.inputs, DRAWING);
    add(stock);
  }

  const Option& best() const {
    return *std::max_element(begin(), end(), [](auto& a, auto& b) { return a.worth < b.worth; });
  }

  const Option* drawing() const { return end()[-1].head == DRAWING ? end() - 1 : nullptr; }

 private:
  // Gives whether the round has to end here.
  bool weigh_endings(const Reading& reading, const Standing& standing, Network& network,
                     Hand eight, Mask spare) {
    const Table& table = reading.table;
    Prospects prospects(reading, eight);
    Option cutting;
    std::tuple<int, bool, float> best_cut{NO_CUT, false, -1e9};
    EACH(card, spare) {
      Option option{{int(card), false}, PLAYING_ON};
      int cut = prospects.inputs(bit(card), option.inputs);
      if (table.pack.is_chinchon(without(eight, bit(card)))) {
        option.head = CERTAIN, option.worth = reward(table.totals, reading.seat, {}, reading.seat);
        size = 0, add(option);
        return true;
      }
      option.worth = network.worth(option.inputs, PLAYING_ON);
      if (!(bit(card) & table.wilds_to_keep(eight))) add(option);
      if (cut == NO_CUT || table.cut_is_banned()) continue;
      option.ending.cuts = true, option.head = CUTTING;
      option.worth = network.worth(option.inputs, CUTTING);
      std::tuple merit(cut, bool(bit(card) & table.pack.wilds), -option.worth);
      if (merit < best_cut) best_cut = merit, cutting = option;
    }
    int score = std::get<0>(best_cut);
    if (score == NO_CUT) return false;
    int mine = standing.room[0] - score, least = standing.least_of_theirs();
    int lead = mine - standing.most_of_theirs();
    bool ends = standing.format == TO_THE_LIMIT;
    bool must = table.turns >= 12 * table.seats || (ends && least <= 15 && lead > 0);
    bool loses = ends && (least <= 3 || mine <= 0) && lead < -40;
    if (must) size = 0;
    if (must || !loses) add(cutting);
    return must;
  }
};
