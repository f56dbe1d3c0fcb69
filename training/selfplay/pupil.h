// The expert in training: it weighs its options as choice.py does.
#pragma once
#include "network.h"
#include "tips.h"

// A way to end the turn, or with the head DRAWING, a draw from the stock.
struct Option { Ending ending; Head head; float worth, inputs[PROSPECTS]; };

inline bool plainly_useless(const Table& table, Hand held) {
  const Pack& pack = table.pack;
  Mask top = bit(table.top);
  if (table.top % 12 < 9 || table.top >= 48 || held & pack.wilds) return false;
  if (count(held & ROW << table.top / 12 * 12) >= 4) return false;
  auto [alike, beside, near] = pack.around(top);
  Hand loose = Splits(held, pack, table.rules).least().loose;
  return !((alike | beside | near) & loose) && !(top & pack.completing(held));
}

struct Options : Few<Option, 10> {
  float situation[SITUATION];

  // `thorough` weighs even a plainly useless card of the pile.
  explicit Options(const Reading& reading, bool thorough = false) {
    const Table& table = reading.table;
    Hand held = table.hands[reading.seat];
    Mask top = count(held) == 7 ? bit(table.top) : 0;
    Standing standing(table.totals, reading.seat);
    ::situation(reading, standing, situation);
    Network network(situation);
    bool draws = top;
    if (!top || (!table.pack.is_chinchon(held) && (thorough || !plainly_useless(table, held)))) {
      Hand eight = joined(held, top);
      bool forced = weigh_endings(reading, standing, network, eight, held & ~top);
      draws &= !forced && !(top & table.wilds_to_keep(eight));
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
