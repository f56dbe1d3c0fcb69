// The expert in training: it weighs its options as choice.py does.
#pragma once
#include "network.h"
#include "reward.h"
#include "tips.h"

// A way to end the turn, or with the head DRAWING, a draw from the stock.
struct Option { Ending ending; Head head; float worth, inputs[PROSPECTS]; };

struct Options : Few<Option, 10> {
  float situation[SITUATION];

  Options(const Reading& reading) {
    const Table& table = reading.table;
    Mask held = table.hands[reading.seat], top = count(held) == 7 ? bit(table.top) : 0;
    reading.situation(situation);
    Network network(situation);
    bool dealt_chinchon = top && table.pack->is_chinchon(held);
    if (!dealt_chinchon) weigh_endings(reading, network, held | top, held);
    if (dealt_chinchon || (top & ~table.pack->wilds && best().head != CERTAIN)) {
      Option stock{{}, DRAWING};
      Prospects(reading, held).inputs(0, stock.inputs);
      stock.worth = network.worth(stock.inputs)[DRAWING];
      add(stock);
    }
  }

  const Option& best() const {
    return *std::max_element(begin(), end(), [](auto& a, auto& b) { return a.worth < b.worth; });
  }

 private:
  void weigh_endings(const Reading& reading, const Network& network, Mask eight, Mask spare) {
    const Table& table = reading.table;
    Prospects prospects(reading, eight);
    Option best_cut{};
    int least = NO_CUT;
    EACH(card, spare) {
      Option option{{int(card), false}, PLAYING_ON};
      int cut = prospects.inputs(bit(card), option.inputs);
      if (cut < 0 && table.pack->is_chinchon(eight ^ bit(card))) {
        option.head = CERTAIN, option.worth = reward(table, reading.seat, {}, reading.seat);
        size = 0, add(option);
        return;
      }
      auto worth = network.worth(option.inputs);
      option.worth = worth[PLAYING_ON];
      if (!(bit(card) & table.pack->wilds)) add(option);
      option.ending.cuts = true, option.head = CUTTING, option.worth = worth[CUTTING];
      if (cut < least || (cut == least && option.worth > best_cut.worth))
        least = cut, best_cut = option;
    }
    if (least == NO_CUT) return;
    if (table.turns >= 12 * table.seats) size = 0;
    add(best_cut);
  }
};
