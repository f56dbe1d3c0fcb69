// A round played out, and the lessons that its pupils draw from it.
//
// Luck swamps the difference between two moves. So besides what each move came to, a pupil plays
// its first and second choices for a lap on copies of the table, with the same cards to come.
#pragma once
#include <random>

#include "pupil.h"

// How much of a move's target comes from what followed, not from the next estimate.
constexpr float TRACE = 0.7;
// The noise added to each option's worth; a second choice is tried if it then comes first.
constexpr double DOUBT = 0.05;
// The least chance of a try, since the coach has to price blunders too.
constexpr double WHIM = 0.04;

struct Lesson { float inputs[INPUTS], head, target; };

inline std::vector<Lesson> lessons, pairs;
inline double tells_held[TELLS], tells_expected[TELLS];
inline std::mt19937_64 chance;
inline double uniform() { return ((chance() >> 11) + 1) * 0x1p-53; }

struct Round {
  Table table;
  int seat, pupils;  // on turn; a bit for each seat that a pupil plays
  uint64_t key;
  bool studied, over = false;
  int chinchon = -1;
  std::array<int, 4> scores{};
  struct Step { int seat, lesson; float worth; };
  std::vector<Step> steps;

  void deal() {
    table.reshuffles = table.turns = 0;
    restock(table.fresh = table.pack->mask);
    for (int seat = 0; seat < table.seats; seat++) {
      table.hands[seat] = 0, table.seen[seat] = {};
      for (int card = 0; card < 7; card++) table.hands[seat] |= bit(draw());
    }
    table.pile = bit(table.top = draw());
  }

  void play_out() {
    while (!over) move();
    float targets[4];
    for (int seat = 0; seat < table.seats; seat++)
      targets[seat] = reward(table, seat, scores, chinchon);
    for (auto step = steps.rbegin(); step != steps.rend(); step++) {
      float& target = targets[step->seat];
      if (step->lesson >= 0) lessons[step->lesson].target = target;
      target = TRACE * target + (1 - TRACE) * step->worth;
    }
  }

 private:
  // Each card's place is keyed, so that two piles that differ a little are shuffled much alike.
  void restock(Mask cards) {
    uint64_t places[50];
    table.stock_size = 0;
    EACH(card, cards) {
      uint64_t mixed = key + (64 * table.reshuffles + card + 1) * 0x9E3779B97F4A7C15;
      mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
      places[card] = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
      table.stock[table.stock_size++] = card;
    }
    std::sort(table.stock, table.stock + table.stock_size,
              [&](int a, int b) { return places[a] < places[b]; });
  }

  int draw() { return table.stock[--table.stock_size]; }

  void move() { pupils >> seat & 1 ? pupil_moves() : tips_move(); }

  void tips_move() {
    Mask& hand = table.hands[seat];
    if (!tips_take(table, seat)) hand |= bit(draw());
    end_turn(tips_end(table, seat, hand | (count(hand) == 7 ? bit(table.top) : 0), hand));
  }

  void pupil_moves() {
    Reading reading(table, seat);
    Options options(reading);
    const Option& best = options.best();
    int lesson = -1;
    if (studied && best.head != CERTAIN) {
      lesson = lessons.size();
      write(lessons, options, best, 0);
      try_another(options, best);
      if (count(table.hands[seat]) == 7) check_tells(reading);
    }
    steps.push_back({seat, lesson, best.worth});
    make(best);
  }

  void try_another(const Options& options, const Option& best) const {
    const Option* other = nullptr;
    bool whim = uniform() < WHIM;
    double most = whim ? -1e9 : best.worth - DOUBT * std::log(-std::log(uniform()));
    for (const Option& option : options) {
      double worth = (whim ? 0 : option.worth) - DOUBT * std::log(-std::log(uniform()));
      if (&option != &best && worth > most) most = worth, other = &option;
    }
    if (!other) return;
    for (const Option* option : {&best, other}) write(pairs, options, *option, a_lap_on(*option));
  }

  float a_lap_on(const Option& option) const {
    Round copy{table, seat, pupils, key, false};
    copy.make(option);
    if (option.head == DRAWING) copy.pupil_moves();
    while (!copy.over && copy.seat != seat) copy.move();
    if (copy.over) return reward(table, seat, copy.scores, copy.chinchon);
    return Options(Reading(copy.table, seat)).best().worth;
  }

  void make(const Option& option) {
    if (option.head == DRAWING) table.hands[seat] |= bit(draw());
    else end_turn(option.ending);
  }

  // A hand of seven takes the pile's card on the way.
  void end_turn(Ending ending) {
    Mask& hand = table.hands[seat];
    bool took = count(hand) == 7;
    if (took) hand |= bit(table.top), table.pile ^= bit(table.top);
    hand ^= bit(ending.card);
    table.note(seat, table.top, took, ending.card);
    over = true;
    if (table.pack->is_chinchon(hand)) chinchon = seat;
    else if (ending.cuts) scores = table.score_cut(seat, hand);
    else if (table.turns >= 25 * table.seats)
      for (int seat = 0; seat < table.seats; seat++)
        scores[seat] = table.pack->least(table.hands[seat]).first;
    else over = false;
    if (!table.stock_size) table.note_reshuffle(table.pile), restock(table.pile), table.pile = 0;
    table.pile |= bit(table.top = ending.card);
    seat = (seat + 1) % table.seats;
  }

  static void write(std::vector<Lesson>& rows, const Options& options, const Option& option,
                    float target) {
    Lesson& lesson = rows.emplace_back();
    std::copy_n(option.inputs, PROSPECTS, std::copy_n(options.situation, SITUATION, lesson.inputs));
    lesson.head = option.head, lesson.target = target;
  }

  static void check_tells(const Reading& reading) {
    for (int place = 0; place < reading.rivals; place++) {
      Mask hand = reading.table.hands[(reading.seat + 1 + place) % reading.table.seats];
      EACH(card, reading.fresh | reading.withheld) reading.tells_of(place, card, [&](int tell) {
        tells_held[tell] += hand >> card & 1;
        tells_expected[tell] += reading.where[place + 1][card];
      });
    }
  }
};
